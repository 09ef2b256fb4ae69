const TABLE = String.raw`
size(self) ; self.charAt(1) ; self.substring(1) ; self.substring(0, 2)
self.indexOf('b') ; self.lastIndexOf('x') ; self.indexOf('', 0)
self.indexOf('a', 1) ; self.lastIndexOf('a', 1)
self.lowerAscii() ; self.upperAscii() ; self.trim() ; strings.quote(self)
self.replace('a', '$&') ; self.replace('.', '', 1) ; self.replace('1', '2', 0)
size(self.split(',')) ; self.split('.', 2)[?1].orValue('-') ; size(self.split(''))  ; size(self.split('.', 0))
self.contains('.') ; self.startsWith('1') ; self.endsWith('m') ; self < 'b' ; self in ['a', '7']
self.matches('^(?i)[[:alpha:]]+$') ; self.matches(r'\pL\z') ; self.find('[0-9]+') ; self.findAll('[0-9]+')[?1].orValue('-') ; size(self.findAll('[a-z]', 2))
'%s is %d%%'.format([self, size(self)])
int(self) / 2 ; int(self) % 2 ; -int(self)
7 / int(self) ; int(self) * 4611686018427387904
uint(self) - 1u
string(double(self)) ; double(self) > 1 ; int(double(self))
bool(self) ; size(bytes(self))
isIP(self) ; isCIDR(self) ; isURL(self) ; isQuantity(self) ; isSemver(self) ; isSemver(self, true)
isIP(self) => string(ip(self)) ; ip(self).family() ; ip.isCanonical(self) ; ip(self) == ip('::1')
isIP(self) => ip(self).isLoopback() ; ip(self).isUnspecified() ; ip(self).isGlobalUnicast() ; ip(self).isLinkLocalUnicast() ; ip(self).isLinkLocalMulticast()
isCIDR(self) => string(cidr(self).masked()) ; string(cidr(self).ip()) ; cidr(self).prefixLength() ; cidr(self) == cidr(self).masked()
isCIDR(self) => cidr(self).containsIP('10.1.0.1') ; cidr(self).containsCIDR('10.1.0.0/12') ; cidr('10.0.0.0/8').containsCIDR(cidr(self))
isURL(self) => url(self).getScheme() ; url(self).getHost() ; url(self).getHostname() ; url(self).getPort() ; url(self).getEscapedPath() ; size(url(self).getQuery())
isQuantity(self) => quantity(self).compareTo(quantity('1')) ; sign(quantity(self)) ; quantity(self).add(1).isGreaterThan(quantity('2k').sub(quantity('1m'))) ; quantity(self) == quantity('1')
self.matches('^[0-9]{1,4}(m|k|Gi|Mi|.0)?$') && isQuantity(self) => string(quantity(self).asApproximateFloat()) ; quantity(self).asInteger()
isSemver(self, true) => semver(self, true).minor() ; semver(self, true).compareTo(semver('1.2.3-rc.1')) ; semver(self, true) == semver('1.2.3')
string(duration(self)) ; duration(self).getMinutes() ; duration(self) + duration('1s') > duration('1m')
int(timestamp(self)) ; timestamp(self).getDayOfYear() ; timestamp(self).getDayOfWeek() ; timestamp(self).getMonth() ; string(timestamp(self) - timestamp('2024-01-01T00:00:00Z'))
format.dns1123Label().validate(self).orValue([''])[0] ; format.labelValue().validate(self).orValue([''])[0]
format.dns1035Label().validate(self).hasValue() ; format.dns1123Subdomain().validate(self).hasValue() ; format.qualifiedName().validate(self).hasValue() ; format.dns1123LabelPrefix().validate(self).hasValue() ; format.dns1123SubdomainPrefix().validate(self).hasValue() ; format.uri().validate(self).hasValue() ; format.uuid().validate(self).hasValue() ; format.byte().validate(self).hasValue() ; format.date().validate(self).hasValue() ; format.datetime().validate(self).hasValue()
[size(self), 2, 3].isSorted() ; [size(self), 2].sum() ; [size(self), 2].min() ; [size(self), 2].max() ; [size(self), 1].lastIndexOf(1)
sets.contains(['a', 'ab'], [self]) ; sets.intersects([self], ['7']) ; sets.equivalent([self, 'a'], ['a'])
[self, 'a'].exists_one(x, x == 'a') ; [self, 'a'].all(i, x, i < size(x)) ; {self: 1}.exists(k, v, k == 'a' && v == 1)
[self, 'b'].transformList(i, x, i > 0 || x != 'a', x)[0] ; {'k': self}.transformMap(k, v, size(v))['k'] ; [self, 'c'].filter(x, x != 'a')[0]
{'a': 'one', '7': 'seven'}[self]
{'a': 'one'}[?self].orValue('none') ; optional.ofNonZeroValue(self).or(optional.of('zero')).optMap(x, size(x)).value()
['x', 'y'][size(self)]
int(self) > 0 || size(self) > 1 ; size(self) > 3 && int(self) > 0
type(self) == string ; type(size(self)) == int ; dyn(size(self)) == 1.0
`;

/** Each line of the table, `[guard =>] part ; part`, as one expression of `self` that gives a text or an error. */
export const EXPRESSIONS = TABLE.trim()
  .split('\n')
  .map((line) => {
    const [list, guard = 'true'] = line.split(' => ').reverse();
    const parts = list.split(' ; ');
    // The server can bound the cost of `format`, and not that of `+`.
    return `${guard} ? '=${'%s|'.repeat(parts.length)}'.format([${parts.join(', ')}]) : '='`;
  });
