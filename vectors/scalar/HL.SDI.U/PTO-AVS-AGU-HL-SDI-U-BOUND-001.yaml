id: PTO-AVS-AGU-HL-SDI-U-BOUND-001
summary: "HL.SDI.U: offsets, crossings, last places"
instruction: HL.SDI.U
origin: avs fill, with the model's results
run: hl.sdi.u a0, [a1, 8]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x72604f31d8696d02, a0: 0x7d8, a1: 0x634c75cb5a84b2a0, a2: 0x8b7, a3: 0x1dcb353e4e146ee9, a4: 0xac9, a5: 0xe672fed11a40d775, a6: 0xffffffffffe007f9, a7: 0x88ace270c22522cd, ra: 0x2008a0, memory: {0x7d8: 9b35ee9211c2af36, 0x7f8: 533617c0b2e8073b, 0x8a0: f9946337a7f18812, 0x8b8: 7b1455aa8d2e4c99, 0xac8: 05e1a45e9cdb7d5c}}
    run: hl.sdi.u sp, [a0, 0]; hl.sdi.u a1, [a2, 1]; hl.sdi.u a3, [a4, -1]; hl.sdi.u a5, [a6, 0x1fffff]; hl.sdi.u a7, [ra, -0x200000]
    expect: {memory: {0x7d8: 026d69d8314f6072, 0x7f8: 75d7401ad1fe72e6, 0x8a0: cd2225c270e2ac88, 0x8b8: a0b2845acb754c63, 0xac8: e96e144e3e35cb1d}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x2b6b3722368b42ff, a1: 0x538, memory: {0x540: 5f2dfc77f9873385}}
    expect: {memory: {0x540: ff428b3622376b2b}}
  - name: down across a line
    given: {a0: 0x229558c68c7dcbe3, a1: 0xa80, memory: {0xa78: 2d6a672c7957caa3}}
    run: hl.sdi.u a0, [a1, -8]
    expect: {memory: {0xa78: e3cb7d8cc6589522}}
  - name: up across a page
    given: {a0: 0x1c42186aa7d2ad62, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 2328b635922d36e9}}
    expect: {memory: {0x5000: 62add2a76a18421c}}
  - name: down across a page
    given: {a0: 0x26daea9286670927, a1: 0xf000, memory_size: 65536, memory: {0xeff8: 2f89179a9643568d}}
    run: hl.sdi.u a0, [a1, -8]
    expect: {memory: {0xeff8: 2709678692eada26}}
  - name: up past the top
    given: {a0: 0x4ae23fc2d7943f1f, a1: -8, memory: {0x8: a52be8fc7c340fc9}}
    run: hl.sdi.u a0, [a1, 16]
    expect: {memory: {0x8: 1f3f94d7c23fe24a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe00cdbff91f4ca, a1: 0xff1, memory: {0xff8: c760aa5cab9047bb}}
    run: hl.sdi.u a0, [a1, 7]
    expect: {memory: {0xff8: caf491ffdb0ce000}}
  - name: the end of an application's memory
    given: {a0: 0x1761b7afc3469791, a1: 0xc05, ring: 2, memory: {0xbf8: 831162dd44cf1f91}}
    run: hl.sdi.u a0, [a1, -13]
    expect: {memory: {0xbf8: 919746c3afb76117}}
