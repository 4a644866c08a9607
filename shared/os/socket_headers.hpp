#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
// These two need the two above.
#include <iphlpapi.h>
#include <mswsock.h>
#else
#include <arpa/inet.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif
