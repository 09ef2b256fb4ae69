const TABLE = `a | A | ab | abc | a-b | ab-c | a- | a_b | a.b | a,b,,c | héllo wörld | 😀x😀 | true | T | no | 0 | 7 | -3
+5 | 007 | 1.5 | .5 | 1e3 | 1e7 | 9223372036854775808 | a1b22c333 | example.com | a.b.example.com
-a.example.com | example.c | example.com. | *.example.com | example.com/name | 10.0.0.1 | 010.0.0.1
256.0.0.1 | 127.0.0.1 | 0.0.0.0 | 169.254.1.1 | 224.0.0.5 | 255.255.255.255 | :: | ::1 | 2001:db8::1
2001:DB8:0:0:0:0:0:1 | fe80::1 | fe80::1%eth0 | ff02::1 | ::ffff:1.2.3.4 | 1::2::3 | 10.0.0.0/8
10.1.2.3/16 | 10.0.0.0/33 | 10.0.0.0/08 | 2001:db8::/32 | ::ffff:1.2.3.0/120 | https://example.com
https://u:p@example.com:8443/a b/c%20d?x=1&x=2&y#f | http://[::1]:80/ | http://a b/ | http://a:b/ | /path
/%zz | mailto:a@b.c | //host/path | * | HTTP://Example.com?q | https://example.com#f | :x | a@example.com
a@b | a..b@c.d | a@b@c | @b | 01:23:45:67:89:ab | 01-23-45-67-89-AB | 0123.4567.89ab | 01:23:45:67:89
123e4567-e89b-42d3-a456-426614174000 | 123e4567e89b32d3a456426614174000
123E4567-E89B-52D3-C456-426614174000 | 507f1f77bcf86cd799439011 | 0321751043 | 978-0321751041 | 0321751044
4111 1111 1111 1111 | 4111111111111112 | 123-45-6789 | 123456789 | #fff | A0B1C2 | #ffff | rgb(0, 128,255)
rgb(0,0,256) | aGk= | aGk | a=== | aGk/ | 2024-02-29 | 2023-02-29 | 2024-02-29T12:30:45Z
2024-02-29t12:30:45.5+02:00 | 2024-12-31T23:59:59.25-01:00 | 2024-02-29T24:00:00Z | 2024-02-29T12:30:45
1h30m | 90s | -1.5h | 500ms | 1d | 3 weeks | 5 parsecs | h | 1m | 100m | 1000m | 1Gi | 1.5Gi | 2k | 1K
5Mi | 1.0 | Gi | 1.2.3 | v1.2 | 1.2.3-rc.1 | 1.2.3-rc.01 | 1.2.3+build | 01.2.3 | 1.10.0 | 1.2.3-alpha
1.2-rc`;

/** Texts at the edges of each format and of CEL's parsers. */
export const TEXTS = ['', ' ', ' pad ', 'a\nb', 'x'.repeat(64), ...TABLE.split(/ \| |\n/)];
