id: PTO-AVS-AGU-HL-LDIP-BOUND-001
summary: HL.LDIP at the limits of its offset and of memory
instruction: HL.LDIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x548, memory: {0x548: 7f88e86bbe52a191 1baf0044bb3f0ae5}}
    run: hl.ldip [a0, 0], ->a1, a2
    expect: {a1: 0x91a152be6be8887f, a2: 0xe50a3fbb4400af1b}
  - name: by -1
    given: {a0: 0x718, memory: {0x710: 1343d5b8f9de5655 8941cd17d68772fb}}
    run: hl.ldip [a0, -1], ->a1, a2
    expect: {a1: 0x5556def9b8d54313, a2: 0xfb7287d617cd4189}
  - name: by the largest
    given: {a0: 0xfffffffffff80ac0, memory: {0xab8: 6fb00d250fc2c46c 13312c32b2cb369e}}
    run: hl.ldip [a0, 0xffff], ->a1, a2
    expect: {a1: 0x6cc4c20f250db06f, a2: 0x9e36cbb2322c3113}
  - name: by the smallest
    given: {a0: 0x807a0, memory: {0x7a0: 2d18f1228fc6dbd9 8b0056c9bb1ecef0}}
    run: hl.ldip [a0, -0x10000], ->a1, a2
    expect: {a1: 0xd9dbc68f22f1182d, a2: 0xf0ce1ebbc956008b}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1050, memory: {0xff0: 61993555f6aa548f a19835cf0332a5dc}}
    run: hl.ldip [a0, -12], ->a1, a2
    expect: {a1: 0x8f54aaf655359961, a2: 0xdca53203cf3598a1}
  - name: the end of an application's memory
    given: {a0: 0xb90, ring: 3, memory: {0xbf0: 376c6208d14ebbf7 c185da47b97d355e}}
    run: hl.ldip [a0, 12], ->a1, a2
    expect: {a1: 0xf7bb4ed108626c37, a2: 0x5e357db947da85c1}
