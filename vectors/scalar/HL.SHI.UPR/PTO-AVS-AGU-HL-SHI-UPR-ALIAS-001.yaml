id: PTO-AVS-AGU-HL-SHI-UPR-ALIAS-001
summary: "HL.SHI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x2339b78bd4f9ae5], u: [28, 29, 30, 0x721], memory: {0x72e: ab01}}
    run: hl.shi.upr t#4, [u#4, 13], ->u
    expect: {u: [0x72e, 28, 29, 30], memory: {0x72e: e59a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4cd], u: [28, 29, 30, 0xb27093b443f49da8], memory: {0x4da: 27d0}}
    run: hl.shi.upr u#4, [t#4, 13], ->t
    expect: {t: [0x4da, 24, 25, 26], memory: {0x4da: a89d}}
  - name: U to U
    given: {u: [0x9b955c2546ff2b94, 0x605], memory: {0x5fa: 235f}}
    run: hl.shi.upr u#1, [u#2, -11], ->u
    expect: {u: [0x5fa, 0x9b955c2546ff2b94, 0x605], memory: {0x5fa: 942b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x652, x3: 0x6965c78c93d295d0, memory: {0x656: 6759}}
    run: hl.shi.upr x3, [a0, 4], ->x3
    expect: {x3: 0x656, memory: {0x656: d095}}
  - name: RegDst is SrcR
    given: {a0: 0x8fc5a92342ee0228, x3: 0x6f6, memory: {0x6fc: e1a3}}
    run: hl.shi.upr a0, [x3, 6], ->x3
    expect: {x3: 0x6fc, memory: {0x6fc: 2802}}
  - name: one register in every source
    given: {a0: -91, x3: 0x7bb, memory: {0x7be: ad7f}}
    run: hl.shi.upr x3, [x3, 3], ->a0
    expect: {a0: 0x7be, memory: {0x7be: bb07}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x76c, memory: {0x768: 03fe}}
    run: hl.shi.upr zero, [a0, -4], ->a1
    expect: {a1: 0x768, memory: {0x768: 0000}}
  - name: SrcR is zero
    given: {a0: 0x3914a9dd708215fa, memory: {0xa: a75b}}
    run: hl.shi.upr a0, [zero, 10], ->a1
    expect: {a1: 10, memory: {0xa: fa15}}
  - name: RegDst is zero
    given: {a0: 0xf984a0c226453073, a1: 0x7ae, memory: {0x7a2: fd7c}}
    run: hl.shi.upr a0, [a1, -12], ->zero
    expect: {memory: {0x7a2: 7330}}
  - name: discard codes
    given: {a0: 0xea872c0819909b66, a1: 0xa02, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9f6: 7114}}
    run: |
      hl.shi.upr a0, [a1, -12], ->discard26
      hl.shi.upr a0, [a1, -12], ->discard27
      hl.shi.upr a0, [a1, -12], ->discard25
      hl.shi.upr a0, [a1, -12], ->discard28
      hl.shi.upr a0, [a1, -12], ->discard24
      hl.shi.upr a0, [a1, -12], ->discard29
    expect: {memory: {0x9f6: 669b}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xf3340a35713229ec, a0: 0x650342637cfef430, a1: 0x74df99ac94a0e8ff, a2: 0x55f4ede71d06a1e0, a3: 0xdbf7abfdaeb9d914, a4: 0x7d423cd0eb3e2e12, a5: 0x99454816c51cb8e5, a7: 0x5cf, ra: 0x9f2, s0: 0x71b, s1: 0x9bd, s2: 0xffffffffffff08af, s3: 0x10506, s4: 0xaf9, memory: {0x506: 8fba, 0x5de: 79d1, 0x71c: 9dc7, 0x8ae: bbb5, 0x9bc: a179, 0x9f2: dfe6, 0xaf0: 253b}}
    run: |
      hl.shi.upr sp, [a7, 15], ->s6
      hl.shi.upr a0, [ra, 0], ->s7
      hl.shi.upr a1, [s0, 1], ->s8
      hl.shi.upr a2, [s1, -1], ->x0
      hl.shi.upr a3, [s2, 0xffff], ->x1
      hl.shi.upr a4, [s3, -0x10000], ->x2
      hl.shi.upr a5, [s4, -9], ->x3
    expect: {s6: 0x5de, s7: 0x9f2, s8: 0x71c, x0: 0x9bc, x1: 0x8ae, x2: 0x506, x3: 0xaf0, memory: {0x506: 122e, 0x5de: ec29, 0x71c: ffe8, 0x8ae: 14d9, 0x9bc: e0a1, 0x9f2: 30f4, 0xaf0: e5b8}}
  - name: turns 7 to 13
    given: {a6: 0x24ac239d3ede75ea, a7: 0x6f322d525927efec, ra: 0xec2f28431fc43bb, s0: 0xa89e1d3072a99cd9, s1: 0xfefe971d8aaf5482, s2: 0x9096f56cf4e2126c, s3: 0xcc4fcbe31e4511fb, s5: 0x69d, s6: 0x91a, s7: 0x449, s8: 0x4d0, x0: 0xa0d, x1: 0x4c5, x2: 0x778, memory: {0x456: 07ae, 0x4c4: 1df7, 0x4d2: 1d3e, 0x69e: 3156, 0x784: bf63, 0x928: 1787, 0xa0a: 0961}}
    run: |
      hl.shi.upr a6, [s5, 1], ->sp
      hl.shi.upr a7, [s6, 14], ->a0
      hl.shi.upr ra, [s7, 13], ->a1
      hl.shi.upr s0, [s8, -12], ->a2
      hl.shi.upr s1, [x0, -3], ->a3
      hl.shi.upr s2, [x1, 13], ->a4
      hl.shi.upr s3, [x2, 12], ->a5
    expect: {sp: 0x69e, a0: 0x928, a1: 0x456, a2: 0x4c4, a3: 0xa0a, a4: 0x4d2, a5: 0x784, memory: {0x456: bb43, 0x4c4: d99c, 0x4d2: 6c12, 0x69e: ea75, 0x784: fb11, 0x928: ecef, 0xa0a: 8254}}
  - name: turns 14 to 20
    given: {sp: 0xada, a0: 0x867, a1: 0x85c, a2: 0x9bb, a3: 0x9be, a4: 0x5a3, s4: 0x30a8a4d4352a5a0d, s5: 0x87af280e03752672, s6: 0x3e4bf0c81b4875e6, s7: 0x49d72e98e5899a52, s8: 0x25004dfcd6cccb86, x0: 0xd25cf98de6f053b6, x1: 0xc036483fbc7d8074, x3: 0x915, memory: {0x5a0: 732f, 0x862: f975, 0x870: c721, 0x91c: 39e4, 0x9ae: 4f71, 0x9b8: ab21, 0xad4: 9f08}}
    run: |
      hl.shi.upr s4, [x3, 7], ->a6
      hl.shi.upr s5, [sp, -6], ->a7
      hl.shi.upr s6, [a0, 9], ->ra
      hl.shi.upr s7, [a1, 6], ->s0
      hl.shi.upr s8, [a2, -13], ->s1
      hl.shi.upr x0, [a3, -6], ->s2
      hl.shi.upr x1, [a4, -3], ->s3
    expect: {a6: 0x91c, a7: 0xad4, ra: 0x870, s0: 0x862, s1: 0x9ae, s2: 0x9b8, s3: 0x5a0, memory: {0x5a0: 7480, 0x862: 529a, 0x870: e675, 0x91c: 0d5a, 0x9ae: 86cb, 0x9b8: b653, 0xad4: 7226}}
  - name: turns 21 to 24
    given: {sp: 0xb887ea419f267f03, a5: 0x711, a6: 0x46d, a7: 0x816, x2: 0xbff97f54a196ba86, x3: 0x6d57edd9056002ea, t: [0x56eb1a6e5f6a88b4, 0x469], memory: {0x460: a74d00001b03, 0x708: 7925, 0x822: 2513}}
    run: hl.shi.upr x2, [a5, -9], ->s4; hl.shi.upr x3, [a6, -9], ->s5; hl.shi.upr sp, [a7, 12], ->s6; hl.shi.upr t#1, [t#2, -9], ->s7
    expect: {s4: 0x708, s5: 0x464, s6: 0x822, s7: 0x460, memory: {0x460: b4880000ea02, 0x708: 86ba, 0x822: 037f}}
  - name: turns 25
    given: {t: [24, 0xdea235f80de877f9, 0xa47], memory: {0xa50: c15f}}
    run: hl.shi.upr t#2, [t#3, 9], ->s8
    expect: {s8: 0xa50, memory: {0xa50: f977}}
  - name: turns 26
    given: {t: [24, 25, 0x4d58f606c212c, 0x504], memory: {0x4fe: c9a0}}
    run: hl.shi.upr t#3, [t#4, -6], ->x0
    expect: {x0: 0x4fe, memory: {0x4fe: 2c21}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xf6f187c0fa06e6f9], u: [0x904], memory: {0x912: 23f4}}
    run: hl.shi.upr t#4, [u#1, 14], ->x1
    expect: {x1: 0x912, memory: {0x912: f9e6}}
  - name: turns 28
    given: {u: [0xcba4a6bd3668517, 0xab5], memory: {0xab0: e788}}
    run: hl.shi.upr u#1, [u#2, -5], ->x2
    expect: {x2: 0xab0, memory: {0xab0: 1785}}
  - name: turns 29
    given: {u: [28, 0xe5e72660951bea71, 0x5ca], memory: {0x5c8: 81b2}}
    run: hl.shi.upr u#2, [u#3, -2], ->x3
    expect: {x3: 0x5c8, memory: {0x5c8: 71ea}}
  - name: turns 30
    given: {u: [28, 29, 0x8c3cee8d6683acc6, 0x523], memory: {0x522: f729}}
    run: hl.shi.upr u#3, [u#4, -1], ->sp
    expect: {sp: 0x522, memory: {0x522: c6ac}}
  - name: turns 31
    given: {t: [0x595], u: [28, 29, 30, 0xcf2cb19d8e60a378], memory: {0x59c: e733}}
    run: hl.shi.upr u#4, [t#1, 7], ->a0
    expect: {a0: 0x59c, memory: {0x59c: 78a3}}
