id: PTO-AVS-AGU-HL-SD-UPO-BOUND-001
summary: "HL.SD.UPO: offsets, crossings, last places"
instruction: HL.SD.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upo a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a positive word
    given: {sp: 0x2d809a0f704d4dd5, a0: 0x9b8, a1: 0x3966996b8b465670, a3: 0xb053d6e916a1b5a9, a4: 0x810, a5: 0xff6227c75c68756f, a7: 0x5f1ccb6b6ac2105a, ra: 0x438457839ca64015, s1: 0x68bea40911a7e323, s2: 0x6c0, s3: 0x93ce62bf75b47db4, s5: 0x89f2c35b3c260a39, s6: 0x8c0, s7: 0x729662b3be91b62f, x0: 0xd9b2171ea558de26, x1: 0x440, x2: 0xe351158758e46ac8, memory: {0x440: df5f1c2c8a90c39a, 0x6c0: 7f372ef855f23be8, 0x810: f79f51065e32b79a, 0x8c0: 2d0a03c715a3ad64, 0x9b8: 5d2fce584dd447a8}}
    run: |
      hl.sd.upo sp, [a0, a1], ->a2
      hl.sd.upo a3, [a4, a5], ->a6
      hl.sd.upo a7, [a4, ra.sw], ->s0
      hl.sd.upo s1, [s2, s3.sw], ->s4
      hl.sd.upo s5, [s6, s7.uw], ->s8
      hl.sd.upo x0, [x1, x2.uw], ->x3
    expect: {a2: 0x3966996b8b466028, a6: 0xff6227c75c687d7f, s0: 0xffffffff9ca64825, s4: 0x75b48474, s8: 0xbe91beef, x3: 0x58e46f08, memory: {0x440: 26de58a51e17b2d9, 0x6c0: 23e3a71109a4be68, 0x810: 5a10c26a6bcb1c5f, 0x8c0: 390a263c5bc3f289, 0x9b8: d54d4d700f9a802d}}
  - name: offsets, .neg, a negative word to .neg, a positive word
    given: {sp: 0xb3bc35ce8d80d0ea, a0: 0x7f0, a1: 0x2e1101f98c1afc54, a3: 0x85104360863a3372, a4: 0x650, a5: 0xce5a3b9d4782c227, memory: {0x650: b5c85b0e87bc2e25, 0x7f0: a7dd9ee3ccf0d2ae}}
    run: hl.sd.upo sp, [a0, a1.neg], ->a2; hl.sd.upo a3, [a4, a5.neg], ->a6
    expect: {a2: 0xd1eefe0673e50b9c, a6: 0x31a5c462b87d4429, memory: {0x650: 72333a8660431085, 0x7f0: ead0808dce35bcb3}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 8}
  cases:
  - name: up across a line
    given: {a0: 0x8bc6a223aba3ece3, a1: 0x538, memory: {0x538: 2907eea26ce49677}}
    expect: {a3: 0x540, memory: {0x538: e3eca3ab23a2c68b}}
  - name: down across a line
    given: {a0: 0x5bc162a4bfc7e14, a1: 0xa80, a2: -8, memory: {0xa80: 1ffda5daeeb26d6f}}
    expect: {a3: 0xa78, memory: {0xa80: 147efc4b2a16bc05}}
  - name: up across a page
    given: {a0: 0xb083c1185a26e711, a1: 0x4ff8, memory_size: 32768, memory: {0x4ff8: cf05bdc3050322ad}}
    expect: {a3: 0x5000, memory: {0x4ff8: 11e7265a18c183b0}}
  - name: down across a page
    given: {a0: 0x19b2797b6148fdb4, a1: 0xf000, a2: -8, memory_size: 65536, memory: {0xf000: dbcc4253b51c6299}}
    expect: {a3: 0xeff8, memory: {0xf000: b4fd48617b79b219}}
  - name: down past 0
    given: {a0: 0xfa7498afa49b8288, a1: 8, a2: -16, memory: {0x8: e516c3ddf65719d8}}
    expect: {a3: -8, memory: {0x8: 88829ba4af9874fa}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x663940e0b884e16c, a1: 0xff8, a2: 5, memory: {0xff8: 251f28656629db2c}}
    expect: {a3: 0xffd, memory: {0xff8: 6ce184b8e0403966}}
  - name: the end of an application's memory
    given: {a0: 0xf2dd95c55fe5da95, a1: 0xbf8, a2: 13, ring: 2, memory: {0xbf8: 1748ca38c2375e0c}}
    expect: {a3: 0xc05, memory: {0xbf8: 95dae55fc595ddf2}}
