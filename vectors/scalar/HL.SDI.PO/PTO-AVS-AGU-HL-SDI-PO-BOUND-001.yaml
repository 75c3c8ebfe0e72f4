id: PTO-AVS-AGU-HL-SDI-PO-BOUND-001
summary: "HL.SDI.PO: offsets, crossings, last places"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.po a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xed1628ec8966a6bd, a0: 0x4c0, a2: 0xb9358c0f980da93a, a3: 0x860, a5: 0xc3e74a6dcbe21e48, a6: 0xac0, ra: 0xe4fe793b89639ff4, s0: 0x4d0, s2: 0xed7688ac023e24e4, s3: 0x528, memory: {0x4c0: fb24faae60059a39, 0x4d0: 61554d23df6309e9, 0x528: 0b35d25b9cd60a66, 0x860: 97c44d6d21790851, 0xac0: 3b1c4483c85acba7}}
    run: hl.sdi.po sp, [a0, 0], ->a1; hl.sdi.po a2, [a3, 1], ->a4; hl.sdi.po a5, [a6, -1], ->a7; hl.sdi.po ra, [s0, 0xffff], ->s1; hl.sdi.po s2, [s3, -0x10000], ->s4
    expect: {a1: 0x4c0, a4: 0x868, a7: 0xab8, s1: 0x804c8, s4: 0xfffffffffff80528, memory: {0x4c0: bda66689ec2816ed, 0x4d0: f49f63893b79fee4, 0x528: e4243e02ac8876ed, 0x860: 3aa90d980f8c35b9, 0xac0: 481ee2cb6d4ae7c3}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xb769c4782aa3ce50, a1: 0x538, memory: {0x538: 97f2cde53cb4302b}}
    expect: {a2: 0x540, memory: {0x538: 50cea32a78c469b7}}
  - name: down across a line
    given: {a0: 0x7525aeaa1db81388, a1: 0xa80, memory: {0xa80: 2bfe198364edf2fc}}
    run: hl.sdi.po a0, [a1, -1], ->a2
    expect: {a2: 0xa78, memory: {0xa80: 8813b81daaae2575}}
  - name: up across a page
    given: {a0: 0x1b8afd77173076c4, a1: 0x4ff8, memory_size: 32768, memory: {0x4ff8: 07c124e55099ec69}}
    expect: {a2: 0x5000, memory: {0x4ff8: c476301777fd8a1b}}
  - name: down across a page
    given: {a0: 0x19840b49656d65bf, a1: 0xf000, memory_size: 65536, memory: {0xf000: b7dc582baaf2c765}}
    run: hl.sdi.po a0, [a1, -1], ->a2
    expect: {a2: 0xeff8, memory: {0xf000: bf656d65490b8419}}
  - name: down past 0
    given: {a0: 0xe0ca6dfb12cd4bbe, a1: 8, memory: {0x8: 731bf5c156591efa}}
    run: hl.sdi.po a0, [a1, -2], ->a2
    expect: {a2: -8, memory: {0x8: be4bcd12fb6dcae0}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x19baeb2ae86a1336, a1: 0xff8, memory: {0xff8: cf337071134c2749}}
    run: hl.sdi.po a0, [a1, 13], ->a2
    expect: {a2: 0x1060, memory: {0xff8: 36136ae82aebba19}}
  - name: the end of an application's memory
    given: {a0: 0x918bebb1fd16f8ff, a1: 0xbf8, ring: 8, memory: {0xbf8: a3ed5cf38c0a8509}}
    run: hl.sdi.po a0, [a1, -14], ->a2
    expect: {a2: 0xb88, memory: {0xbf8: fff816fdb1eb8b91}}
