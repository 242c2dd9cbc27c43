---@meta
-- What a game writes to describe menus, for the type checker and the reference. It is never run: each kind of widget
-- has its own rules.

---A live setting, which is read in every tick.
---@alias dio.Live dio.Field|fun(): any

---@alias dio.Align "left"|"center"|"right"

---@alias dio.Anchor dio.Align|"top_left"|"top"|"top_right"|"bottom_left"|"bottom"|"bottom_right"

---@alias dio.MenuCallback fun(menu: dio.Menu, player: dio.LocalPlayer): any

---@alias dio.ValueCallback fun(value: any, menu: dio.Menu, player: dio.LocalPlayer)

---A path, or `{ path, frame =, tile =, border =, scale = }`.
---@alias dio.MenuPicture string|table

---What every widget takes. Its table's first item is its text or path; or the items are the widgets that it holds.
---@class dio.WidgetSettings
---@field [integer] any
---@field id? string|number Its name. By default, its text.
---@field hidden? boolean|dio.Live
---@field disabled? boolean|dio.Live
---@field width? number
---@field height? number
---@field grow? boolean It takes the room that is spare.
---@field anchor? dio.Anchor Directly in a menu, this and `margin` place it apart from the rest.
---@field margin? number
---@field on_focus? dio.MenuCallback

---For `ui.column`, `ui.row` and `ui.panel`.
---@class dio.BoxSettings : dio.WidgetSettings
---@field gap? number
---@field padding? number
---@field align? dio.Align Without it, what it holds is stretched.

---For `ui.grid`.
---@class dio.GridSettings : dio.BoxSettings
---@field columns integer

---For `open_menu`, `menu:open` and `ui.menu`.
---@class dio.MenuSettings : dio.BoxSettings
---@field title? string|number|dio.Live
---@field player? dio.LocalPlayer|false False is everybody. By default, the one whose HUD, controller or pawn opens it.
---@field panel? boolean False leaves out the box.
---@field backdrop? boolean False leaves out the dimming behind it.
---@field overlay? boolean The menu beneath stays in sight.
---@field pause? boolean Pauses the world while it is open.
---@field focus? string|number The name of the widget to start on.
---@field actions? table<string, dio.MenuCallback> Shortcuts, by the game's actions.
---@field passes? string[] Actions that still reach the game.
---@field on_back? dio.MenuCallback|false In place of closing.
---@field on_close? fun(menu: dio.Menu) It is not called when the menu ends with its owner.
---@field theme? dio.ThemeSettings Changes, for this menu and those that it opens.

---For `ui.label`.
---@class dio.LabelSettings : dio.WidgetSettings
---@field text? string|number|dio.Live
---@field color? dio.Color|dio.Live
---@field align? dio.Align
---@field font? string
---@field size? number

---For `ui.image`.
---@class dio.ImageSettings : dio.WidgetSettings
---@field path? string|dio.Live
---@field frame? integer|string|dio.Live
---@field animation? string|dio.Live
---@field color? dio.Color|dio.Live
---@field tile? integer|table
---@field scale? number

---For `ui.custom`.
---@class dio.CustomSettings : dio.WidgetSettings
---@field draw fun(canvas: dio.Canvas, width: number, height: number, focused: boolean) From its own top left.
---@field on_press? dio.MenuCallback

---For `ui.button`.
---@class dio.ButtonSettings : dio.WidgetSettings
---@field text? string|number|dio.Live
---@field detail? string|number|dio.Live Is shown at the right.
---@field icon? dio.MenuPicture
---@field align? dio.Align
---@field on_press? dio.MenuCallback
---@field open? dio.MenuSettings|dio.Widget|dio.MenuCallback A menu to open then, or a function that gives one.
---@field close? boolean It then closes its menu.

---What a toggle takes, and every other widget that has a value.
---@class dio.ValueSettings : dio.WidgetSettings
---@field text? string|number|dio.Live
---@field value? any Where it starts, or a live setting. A player's change is written to a field.
---@field on_change? dio.ValueCallback

---For `ui.choice`.
---@class dio.ChoiceSettings : dio.ValueSettings
---@field options any[]|dio.Live Each is a string, a number or `{ "Text", value = ... }`.

---For `ui.slider`.
---@class dio.SliderSettings : dio.ValueSettings
---@field min? number By default, 0.
---@field max? number By default, 1.
---@field step? number By default, a twentieth.
---@field format? fun(value: number): string|number

---For `ui.text_field`.
---@class dio.TextFieldSettings : dio.ValueSettings
---@field placeholder? string|dio.Live
---@field max_length? integer In code points. By default, 32.
---@field editing? boolean From the start.
---@field keys? string The keys that a gamepad gets on screen.
---@field on_submit? dio.ValueCallback

---For `ui.binding`.
---@class dio.BindingSettings : dio.WidgetSettings
---@field text? string|number|dio.Live
---@field action string
---@field direction? "up"|"down"|"left"|"right" For a pair of axes.
---@field device? "keyboard"|"pad" By default, the one in use.
---@field conflict? "swap"|"refuse"|"allow" For a control that another action has.
---@field on_change? dio.ValueCallback

---For `ui.list`.
---@class dio.ListSettings : dio.WidgetSettings
---@field items any[]|dio.Live
---@field value? integer|dio.Live The chosen index.
---@field rows? integer By default, 6.
---@field row_height? number
---@field empty? string|dio.Live The text for a list with no items.
---@field columns? { width?: number, align?: dio.Align, color?: dio.Color }[]
---@field cells? fun(item: any, index: integer): ... A text for each column.
---@field draw? fun(canvas: dio.Canvas, item: any, index: integer, width: number, height: number, selected: boolean)
---@field on_change? dio.ValueCallback
---@field on_press? dio.ValueCallback Its value is the item.

---How menus look and sound. docs/ui.md lists the names in its four groups.
---@class dio.ThemeSettings
---@field font? string
---@field size? number By default a pixel font's own, or a thirtieth of the view's height.
---@field title_font? string
---@field title_size? number
---@field padding? number This and the other lengths follow the font, unless they are given.
---@field gap? number
---@field radius? number
---@field control_height? number
---@field control_width? number
---@field colors? table<string, dio.Color>
---@field skins? table<string, dio.MenuPicture|false> Are drawn as nine-slices.
---@field sounds? table<string, dio.Cue|false>
---@field words? table<string, string> To translate.
