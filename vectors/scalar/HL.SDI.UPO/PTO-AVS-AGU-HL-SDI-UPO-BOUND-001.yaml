id: PTO-AVS-AGU-HL-SDI-UPO-BOUND-001
summary: "HL.SDI.UPO: offsets, crossings, last places"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.upo a0, [a1, 8], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x48ffccd9fdcc2c57, a0: 0x9e0, a2: 0xe268279f7edf8257, a3: 0x778, a5: 0x3ef71fb17c563a52, a6: 0x808, ra: 0x21582343e44a75e, s0: 0x628, s2: 0x67084ec8f3dd80c2, s3: 0x970, memory: {0x628: 97f1f01b291bd351, 0x778: 51467b8cb28ac303, 0x808: 31753cd7f437f190, 0x970: b3903988ca42d5f3, 0x9e0: ddc27dd95024dc08}}
    run: |
      hl.sdi.upo sp, [a0, 0], ->a1
      hl.sdi.upo a2, [a3, 1], ->a4
      hl.sdi.upo a5, [a6, -1], ->a7
      hl.sdi.upo ra, [s0, 0xffff], ->s1
      hl.sdi.upo s2, [s3, -0x10000], ->s4
    expect: {a1: 0x9e0, a4: 0x779, a7: 0x807, s1: 0x10627, s4: 0xffffffffffff0970, memory: {0x628: 5ea7443e34821502, 0x778: 5782df7e9f2768e2, 0x808: 523a567cb11ff73e, 0x970: c280ddf3c84e0867, 0x9e0: 572cccfdd9ccff48}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x3732a5da3b4adc49, a1: 0x538, memory: {0x538: a783c03b6cb307e4}}
    expect: {a2: 0x540, memory: {0x538: 49dc4a3bdaa53237}}
  - name: down across a line
    given: {a0: 0x52622dd3b71fd4ce, a1: 0xa80, memory: {0xa80: 73522476fd8016a0}}
    run: hl.sdi.upo a0, [a1, -8], ->a2
    expect: {a2: 0xa78, memory: {0xa80: ced41fb7d32d6252}}
  - name: up across a page
    given: {a0: 0x8e64cfb43e83ece3, a1: 0x4ff8, memory_size: 32768, memory: {0x4ff8: 6f1f9f448b356e3d}}
    expect: {a2: 0x5000, memory: {0x4ff8: e3ec833eb4cf648e}}
  - name: down across a page
    given: {a0: 0xe77dcfde973cc24f, a1: 0xf000, memory_size: 65536, memory: {0xf000: 179440fb2f31dd13}}
    run: hl.sdi.upo a0, [a1, -8], ->a2
    expect: {a2: 0xeff8, memory: {0xf000: 4fc23c97decf7de7}}
  - name: down past 0
    given: {a0: 0xe27dc5a3df760b4c, a1: 8, memory: {0x8: 3d479923f667f2bd}}
    run: hl.sdi.upo a0, [a1, -16], ->a2
    expect: {a2: -8, memory: {0x8: 4c0b76dfa3c57de2}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xd3f26537a282267c, a1: 0xff8, ring: 1, memory: {0xff8: 611b652131bb5ef1}}
    run: hl.sdi.upo a0, [a1, 2], ->a2
    expect: {a2: 0xffa, memory: {0xff8: 7c2682a23765f2d3}}
  - name: the end of an application's memory
    given: {a0: 0xdbbade52c0f6522c, a1: 0xbf8, ring: 13, memory: {0xbf8: e170b4365e5570e2}}
    run: hl.sdi.upo a0, [a1, -7], ->a2
    expect: {a2: 0xbf1, memory: {0xbf8: 2c52f6c052debadb}}
