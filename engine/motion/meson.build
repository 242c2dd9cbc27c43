motion = declare_dependency(link_with
                            : static_library('motion', 'movers.c', dependencies
                                             : scene),
                              dependencies
                            : scene, )
