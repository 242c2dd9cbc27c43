// The framework's chunks are named with this, which is how their frames are told apart.
#ifndef DIO_LUA_CHUNKS_H
#define DIO_LUA_CHUNKS_H

#define DIO_LUA_FRAMEWORK_CHUNK "=<diorama>/"

#endif
