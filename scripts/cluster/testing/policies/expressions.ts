/** A policy's inputs have no declared types, so any value can reach any function. */
export const VALUES =
  `null ; true ; 2 ; -1 ; 1234.5 ; '' ; 'a.b' ; '500m' ; '12' ; [] ; ['b', 'a'] ; [2, 1] ; {'a': 'b'} ; {'a': null}`.split(
    ' ; ',
  );

const TABLE = String.raw`
x.a ; has(x.a) ; x.?a.orValue('-') ; x.?a.b.hasValue() ; has(x.?a.b) ; x['a'] ; x[0] ; x[?0].hasValue() ; x[?'a'].hasValue()
{'a': 1}[x] ; ['a', 'b', 'c'][x] ; {'a': 1}[?x].hasValue() ; x in ['a', '12'] ; x in {'12': 1} ; 'a' in x ; !x ; -x ; x ? 1 : 2 ; x && true ; false || x
x + 1 ; x + 'a' ; x + ['c'] ; 1 + x ; 'a' + x ; x - 1 ; x * 2 ; x / 2 ; x % 2 ; 2.0 * x ; x < 2 ; 2 >= x ; x > 'a' ; x == 2 ; x != null ; x == []
x.all(i, i == 'a') ; x.exists(i, i) ; x.exists_one(i, i == 'a') ; x.map(i, i) ; x.filter(i, i) ; x.all(k, v, k != v) ; x.transformList(k, v, v) ; x.transformMap(k, v, k) ; x.transformMapEntry(k, v, {k: [v]})
size(x) ; x.size() ; int(x) ; uint(x) ; double(x) ; string(x) ; bool(x) ; bytes(x) ; duration(x) ; timestamp(x) ; type(x) ; type(x) == map
x.contains('a') ; 'a'.contains(x) ; x.startsWith('a') ; 'a'.startsWith(x) ; x.endsWith('b') ; x.matches('a') ; 'a'.matches(x) ; x.find('a') ; x.findAll('[a-z]') ; 'a'.find(x)
x.lowerAscii() ; x.trim() ; x.split('.') ; 'a.b'.split(x) ; x.replace('', '-') ; x.replace('', '-', 2) ; x.substring(1) ; 'abc'.substring(x) ; x.charAt(0) ; x.indexOf('a') ; x.lastIndexOf('a') ; x.join() ; x.join(', ') ; strings.quote(x)
x.isSorted() ; x.sum() ; x.min() ; x.max() ; sets.contains(x, ['a']) ; sets.intersects(['a'], x) ; sets.equivalent(x, x) ; x.first().hasValue() ; x.last().hasValue()
isQuantity(x) ; quantity(x).isInteger() ; quantity(x).add(1).isInteger() ; quantity(x).add(quantity('1Gi')).asInteger() ; quantity('1').isLessThan(x) ; quantity('1').compareTo(quantity(x)) ; quantity(x) == quantity('12') ; dyn(quantity('1')) == x
isURL(x) ; url(x).getHost() ; isIP(x) ; string(ip(x)) ; isCIDR(x) ; string(cidr(x)) ; cidr('10.0.0.0/8').containsIP(x) ; isSemver(x) ; semver(x).major() ; format.dns1123Label().validate(x).hasValue()
dyn([?x.?a, ?optional.of(dyn(1))]) ; dyn({?'k': x.?a, 'l': dyn(1)}) ; optional.ofNonZeroValue(x).hasValue() ; optional.of(x).optMap(v, v.a).value() ; x.orValue(1) ; x.hasValue()
'%s'.format([[x]]) ; '%d'.format([x]) ; '%f %.2f'.format([x, x]) ; '%x %X'.format([x, x]) ; '%b'.format([x]) ; '%o'.format([x]) ; '%s and %s'.format(x)
timestamp('2024-03-31T23:30:00+01:00').getHours(x) ; x.getHours() ; type(duration('1s')) == google.protobuf.Duration && x == 2
`;

/** Each is an expression of `x`. */
export const EXPRESSIONS = TABLE.trim().split(/ ; |\n/);
