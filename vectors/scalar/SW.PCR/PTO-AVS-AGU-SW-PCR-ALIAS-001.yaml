id: PTO-AVS-AGU-SW-PCR-ALIAS-001
summary: "SW.PCR: routing, aliasing, nowhere, every code"
instruction: SW.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x592d03564e3f09a7], u: [28, 29, 30, 31], memory: {0x5f0: 95221e4f}}
    run: sw.pcr t#4, [0x13c]
    expect: {memory: {0x5f0: a7093f4e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x421697b542befb75], memory: {0x878: 37b14ffa}}
    run: sw.pcr u#4, [0x1de]
    expect: {memory: {0x878: 75fbbe42}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x858: 3f4be4c7}}
    run: sw.pcr zero, [0x1d6]
    expect: {memory: {0x858: 00000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x137bac253bea88c5, memory: {0x778: 69b3a5dc}}
    run: sw.pcr sp, [0x19e]
    expect: {memory: {0x778: c588ea3b}}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0a5c, a3: 0xa6e02b72f023391f, memory: {0xa58: 95d1f564}}
    run: sw.pcr a3, [0xffff]
    expect: {memory: {0xa58: 1f3923f0}}
  - name: turn 5
    given: {tpc: 0x40a18, a4: 0x2213c32563506eb7, memory: {0xa18: a723d9f3}}
    run: sw.pcr a4, [-0x10000]
    expect: {memory: {0xa18: b76e5063}}
  - name: turn 6
    given: {a5: 0x385e71b526f70c51, memory: {0x8c0: 9bbd0811}}
    run: sw.pcr a5, [0x1f0]
    expect: {memory: {0x8c0: 510cf726}}
  - name: turn 7
    given: {a6: 0xdbda5d5114ac7c5f, memory: {0x598: 49a791ea}}
    run: sw.pcr a6, [0x126]
    expect: {memory: {0x598: 5f7cac14}}
  - name: turn 8
    given: {a7: 0x6ac7b0fcbc1b1fde, memory: {0x824: 2f79df96}}
    run: sw.pcr a7, [0x1c9]
    expect: {memory: {0x824: de1f1bbc}}
  - name: turn 9
    given: {ra: 0xe8dc10558ac14a98, memory: {0x8d8: a10cc9fb}}
    run: sw.pcr ra, [0x1f6]
    expect: {memory: {0x8d8: 984ac18a}}
  - name: turn 10
    given: {s0: 0xccb1b9b338048241, memory: {0x4e0: 595227d7}}
    run: sw.pcr s0, [248]
    expect: {memory: {0x4e0: 41820438}}
  - name: turn 11
    given: {s1: 0x6302c68913d5562e, memory: {0x590: c1a1e9b9}}
    run: sw.pcr s1, [0x124]
    expect: {memory: {0x590: 2e56d513}}
  - name: turn 12
    given: {s2: 0x4b44ad786709b25f, memory: {0x860: 8b3bd3da}}
    run: sw.pcr s2, [0x1d8]
    expect: {memory: {0x860: 5fb20967}}
  - name: turn 13
    given: {s3: 0x64ac1f04c2de0466, memory: {0x500: d15cd4f8}}
    run: sw.pcr s3, [0x100]
    expect: {memory: {0x500: 6604dec2}}
  - name: turn 14
    given: {s4: 0x5f357a427bb0e1f1, memory: {0x52c: 699dd5fa}}
    run: sw.pcr s4, [0x10b]
    expect: {memory: {0x52c: f1e1b07b}}
  - name: turn 15
    given: {s5: 0xb3d4ec571892956, memory: {0x800: 9d6e4c91}}
    run: sw.pcr s5, [0x1c0]
    expect: {memory: {0x800: 56298971}}
  - name: turn 16
    given: {s6: 0x7ad476199b0c1c84, memory: {0x694: cb2727fb}}
    run: sw.pcr s6, [0x165]
    expect: {memory: {0x694: 841c0c9b}}
  - name: turn 17
    given: {s7: 0x2999a4ca001246ac, memory: {0xafc: 259449a6}}
    run: sw.pcr s7, [0x27f]
    expect: {memory: {0xafc: ac461200}}
  - name: turn 18
    given: {s8: 0x62f6535b5a7c88a3, memory: {0x534: c364a3af}}
    run: sw.pcr s8, [0x10d]
    expect: {memory: {0x534: a3887c5a}}
  - name: turn 19
    given: {x0: 0x63584470e71bc6ad, memory: {0x87c: e3adac1c}}
    run: sw.pcr x0, [0x1df]
    expect: {memory: {0x87c: adc61be7}}
  - name: turn 20
    given: {x1: 0x71003e7a15eb4499, memory: {0xa94: 2b02bc59}}
    run: sw.pcr x1, [0x265]
    expect: {memory: {0xa94: 9944eb15}}
  - name: turn 21
    given: {x2: 0xe4af241e17b987ab, memory: {0x828: 1b802e2f}}
    run: sw.pcr x2, [0x1ca]
    expect: {memory: {0x828: ab87b917}}
  - name: turn 22
    given: {x3: 0x11875a8973732274, memory: {0x854: d341069d}}
    run: sw.pcr x3, [0x1d5]
    expect: {memory: {0x854: 74227373}}
  - name: turn 23
    given: {sp: 0xcc8e759bc961e6e8, memory: {0x59c: d7543815}}
    run: sw.pcr sp, [0x127]
    expect: {memory: {0x59c: e8e661c9}}
  - name: turn 24
    given: {t: [0x1001c6583a1ff541], memory: {0x8e0: 05de4891}}
    run: sw.pcr t#1, [0x1f8]
    expect: {memory: {0x8e0: 41f51f3a}}
  - name: turn 25
    given: {t: [24, 0xde473269e241b008], memory: {0x9b8: 87996871}}
    run: sw.pcr t#2, [0x22e]
    expect: {memory: {0x9b8: 08b041e2}}
  - name: turn 26
    given: {t: [24, 25, 0xaef571590924ce92], memory: {0x8f8: b3dae00e}}
    run: sw.pcr t#3, [0x1fe]
    expect: {memory: {0x8f8: 92ce2409}}
  - name: turn 27
    given: {t: [24, 25, 26, 0xa20d882c8433df01], memory: {0x59c: 55f07c8b}}
    run: sw.pcr t#4, [0x127]
    expect: {memory: {0x59c: 01df3384}}
  - name: turn 28
    given: {u: [0xd5e53d854c8d957e], memory: {0x460: 8389524d}}
    run: sw.pcr u#1, [216]
    expect: {memory: {0x460: 7e958d4c}}
  - name: turn 29
    given: {u: [28, 0xd229a65846d7cfbc], memory: {0x6e0: ebb3befc}}
    run: sw.pcr u#2, [0x178]
    expect: {memory: {0x6e0: bccfd746}}
  - name: turn 30
    given: {u: [28, 29, 0x30c767c8f5327000], memory: {0xa78: c3cb88cf}}
    run: sw.pcr u#3, [0x25e]
    expect: {memory: {0xa78: 007032f5}}
  - name: turn 31
    given: {u: [28, 29, 30, 0xcad4f81fd634d25a], memory: {0x67c: 9958d624}}
    run: sw.pcr u#4, [0x15f]
    expect: {memory: {0x67c: 5ad234d6}}
