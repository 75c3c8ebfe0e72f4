id: PTO-AVS-AGU-HL-SB-PCR-ALIAS-001
summary: "HL.SB.PCR: routing, aliasing, nowhere, every code"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x82aed3ad76798f28], u: [28, 29, 30, 31], memory: {0x9cc: 47}}
    run: hl.sb.pcr t#4, [0x233]
    expect: {memory: {0x9cc: 28}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xf7e02e15b9cf1327], memory: {0x9fc: e5}}
    run: hl.sb.pcr u#4, [0x23f]
    expect: {memory: {0x9fc: 27}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0xa60: 7f}}
    run: hl.sb.pcr zero, [0x258]
    expect: {memory: {0xa60: 00}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x56c9f247dc0f461d, memory: {0x724: 03}}
    run: hl.sb.pcr sp, [0x189]
    expect: {memory: {0x724: 1d}}
  - name: turn 4
    given: {tpc: 0xffffffffc00007fc, a3: 0x57f8dafdf620d171, memory: {0x7f8: 77}}
    run: hl.sb.pcr a3, [0xfffffff]
    expect: {memory: {0x7f8: 71}}
  - name: turn 5
    given: {tpc: 0x4000098c, a4: 0xf7f55d41be575f72, memory: {0x98c: 27}}
    run: hl.sb.pcr a4, [-0x10000000]
    expect: {memory: {0x98c: 72}}
  - name: turn 6
    given: {a5: 0x711173bd344704a7, memory: {0x448: 9d}}
    run: hl.sb.pcr a5, [210]
    expect: {memory: {0x448: a7}}
  - name: turn 7
    given: {a6: 0x7ce166ecc4234d30, memory: {0x518: 89}}
    run: hl.sb.pcr a6, [0x106]
    expect: {memory: {0x518: 30}}
  - name: turn 8
    given: {a7: 0x86cb924273a0c812, memory: {0x9dc: 0f}}
    run: hl.sb.pcr a7, [0x237]
    expect: {memory: {0x9dc: 12}}
  - name: turn 9
    given: {ra: 0x516f5687ffff797c, memory: {0x65c: 23}}
    run: hl.sb.pcr ra, [0x157]
    expect: {memory: {0x65c: 7c}}
  - name: turn 10
    given: {s0: 0x472600b9a04d46aa, memory: {0x9f4: 99}}
    run: hl.sb.pcr s0, [0x23d]
    expect: {memory: {0x9f4: aa}}
  - name: turn 11
    given: {s1: 0xab3508d9c1f32fcc, memory: {0x48c: 95}}
    run: hl.sb.pcr s1, [227]
    expect: {memory: {0x48c: cc}}
  - name: turn 12
    given: {s2: 0xdc212a4bbabc60d9, memory: {0x920: f9}}
    run: hl.sb.pcr s2, [0x208]
    expect: {memory: {0x920: d9}}
  - name: turn 13
    given: {s3: 0x8a273be361ad6dc3, memory: {0x768: 89}}
    run: hl.sb.pcr s3, [0x19a]
    expect: {memory: {0x768: c3}}
  - name: turn 14
    given: {s4: 0xe4b2470d27060fcf, memory: {0x5c0: d1}}
    run: hl.sb.pcr s4, [0x130]
    expect: {memory: {0x5c0: cf}}
  - name: turn 15
    given: {s5: 0x46d8171b715048a2, memory: {0x640: 43}}
    run: hl.sb.pcr s5, [0x150]
    expect: {memory: {0x640: a2}}
  - name: turn 16
    given: {s6: 0x8898b5b0a7009280, memory: {0x4e4: d3}}
    run: hl.sb.pcr s6, [249]
    expect: {memory: {0x4e4: 80}}
  - name: turn 17
    given: {s7: 0x30f44009ff01484c, memory: {0x4a8: d1}}
    run: hl.sb.pcr s7, [234]
    expect: {memory: {0x4a8: 4c}}
  - name: turn 18
    given: {s8: 0x5daca9aeeb64fbfb, memory: {0xa24: 4d}}
    run: hl.sb.pcr s8, [0x249]
    expect: {memory: {0xa24: fb}}
  - name: turn 19
    given: {x0: 0x8dadcdd2b00edd3f, memory: {0xa34: 27}}
    run: hl.sb.pcr x0, [0x24d]
    expect: {memory: {0xa34: 3f}}
  - name: turn 20
    given: {x1: 0x7bd152e24489257a, memory: {0x8b4: df}}
    run: hl.sb.pcr x1, [0x1ed]
    expect: {memory: {0x8b4: 7a}}
  - name: turn 21
    given: {x2: 0x37f46f97d5a40001, memory: {0x584: b7}}
    run: hl.sb.pcr x2, [0x121]
    expect: {memory: {0x584: 01}}
  - name: turn 22
    given: {x3: 0xce38065f10033d0, memory: {0x4c0: d9}}
    run: hl.sb.pcr x3, [240]
    expect: {memory: {0x4c0: d0}}
  - name: turn 23
    given: {sp: 0x98067bfeb7f23ed1, memory: {0x818: 8b}}
    run: hl.sb.pcr sp, [0x1c6]
    expect: {memory: {0x818: d1}}
  - name: turn 24
    given: {t: [0x3af97d49ddf8cbf], memory: {0x4bc: f3}}
    run: hl.sb.pcr t#1, [239]
    expect: {memory: {0x4bc: bf}}
  - name: turn 25
    given: {t: [24, 0xa2452c0e78c86a20], memory: {0x5c0: 27}}
    run: hl.sb.pcr t#2, [0x130]
    expect: {memory: {0x5c0: 20}}
  - name: turn 26
    given: {t: [24, 25, 0xbcd8a19b1225aa1], memory: {0x504: eb}}
    run: hl.sb.pcr t#3, [0x101]
    expect: {memory: {0x504: a1}}
  - name: turn 27
    given: {t: [24, 25, 26, 0xfd8ccc0ca1375d4], memory: {0x5b8: 11}}
    run: hl.sb.pcr t#4, [0x12e]
    expect: {memory: {0x5b8: d4}}
  - name: turn 28
    given: {u: [0xa305162cf7a9c7f4], memory: {0x594: 39}}
    run: hl.sb.pcr u#1, [0x125]
    expect: {memory: {0x594: f4}}
  - name: turn 29
    given: {u: [28, 0x4e527b622969cb2a], memory: {0x6e0: b9}}
    run: hl.sb.pcr u#2, [0x178]
    expect: {memory: {0x6e0: 2a}}
  - name: turn 30
    given: {u: [28, 29, 0x6b75b902e60336d7], memory: {0x654: eb}}
    run: hl.sb.pcr u#3, [0x155]
    expect: {memory: {0x654: d7}}
  - name: turn 31
    given: {u: [28, 29, 30, 0xd68a133d2f9c92d9], memory: {0x628: 7f}}
    run: hl.sb.pcr u#4, [0x14a]
    expect: {memory: {0x628: d9}}
