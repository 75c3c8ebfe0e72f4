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
  cases:
  - name: SrcD is zero
    given: {a0: 0x76c, a1: -91, memory: {0x768: 03fe}}
    run: hl.shi.upr zero, [a0, -4], ->a1
    expect: {a1: 0x768, memory: {0x768: 0000}}
  - name: SrcR is zero
    given: {a0: 0x3914a9dd708215fa, a1: -91, memory: {0x6b6: a75b}}
    run: hl.shi.upr a0, [zero, 0x6b6], ->a1
    expect: {a1: 0x6b6, memory: {0x6b6: fa15}}
  - name: RegDst is zero
    given: {a0: 0xf984a0c226453073, a1: 0xa46, memory: {0xa3a: fd7c}}
    run: hl.shi.upr a0, [a1, -12], ->zero
    expect: {memory: {0xa3a: 7330}}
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
  - name: turns 0 to 7
    given: {sp: 0x650342637cfef430, a0: 0x74df99ac94a0e8ff, a1: 0x55f4ede71d06a1e0, a2: 0xdbf7abfdaeb9d914, a3: 0x7d423cd0eb3e2e12, a4: 0x99454816c51cb8e5, a5: 0x24ac239d3ede75ea, a6: 0x5cf, a7: 0x9f2, ra: 0x71b, s0: 0x9bd, s1: 0xffffffffffff08af, s2: 0x10506, s3: 0xaf9, s4: 0x69d, memory: {0x506: 8fba, 0x5de: 79d1, 0x69e: 3156, 0x71c: 9dc7, 0x8ae: bbb5, 0x9bc: a179, 0x9f2: dfe6, 0xaf0: 253b}}
    run: |
      hl.shi.upr zero, [a6, 15], ->s5
      hl.shi.upr sp, [a7, 0], ->s6
      hl.shi.upr a0, [ra, 1], ->s7
      hl.shi.upr a1, [s0, -1], ->s8
      hl.shi.upr a2, [s1, 0xffff], ->x0
      hl.shi.upr a3, [s2, -0x10000], ->x1
      hl.shi.upr a4, [s3, -9], ->x2
      hl.shi.upr a5, [s4, 1], ->x3
    expect: {s5: 0x5de, s6: 0x9f2, s7: 0x71c, s8: 0x9bc, x0: 0x8ae, x1: 0x506, x2: 0xaf0, x3: 0x69e, memory: {0x506: 122e, 0x5de: 0000, 0x69e: ea75, 0x71c: ffe8, 0x8ae: 14d9, 0x9bc: e0a1, 0x9f2: 30f4, 0xaf0: e5b8}}
  - name: turns 8 to 15
    given: {a6: 0x6f322d525927efec, a7: 0xec2f28431fc43bb, ra: 0xa89e1d3072a99cd9, s0: 0xfefe971d8aaf5482, s1: 0x9096f56cf4e2126c, s2: 0xcc4fcbe31e4511fb, s3: 0x30a8a4d4352a5a0d, s4: 0x87af280e03752672, s5: 0x91a, s6: 0x449, s7: 0x4d0, s8: 0xa0d, x0: 0x4c5, x1: 0x778, x2: 0x915, x3: 0xada, memory: {0x456: 07ae, 0x4c4: 1df7, 0x4d2: 1d3e, 0x784: bf63, 0x91c: 39e4, 0x928: 1787, 0xa0a: 0961, 0xad4: 9f08}}
    run: |
      hl.shi.upr a6, [s5, 14], ->zero
      hl.shi.upr a7, [s6, 13], ->sp
      hl.shi.upr ra, [s7, -12], ->a0
      hl.shi.upr s0, [s8, -3], ->a1
      hl.shi.upr s1, [x0, 13], ->a2
      hl.shi.upr s2, [x1, 12], ->a3
      hl.shi.upr s3, [x2, 7], ->a4
      hl.shi.upr s4, [x3, -6], ->a5
    expect: {sp: 0x456, a0: 0x4c4, a1: 0xa0a, a2: 0x4d2, a3: 0x784, a4: 0x91c, a5: 0xad4, memory: {0x456: bb43, 0x4c4: d99c, 0x4d2: 6c12, 0x784: fb11, 0x91c: 0d5a, 0x928: ecef, 0xa0a: 8254, 0xad4: 7226}}
  - name: turns 16 to 23
    given: {sp: 0x708, a0: 0x9bb, a1: 0x9be, a2: 0x5a3, a3: 0x711, a4: 0x46d, a5: 0x816, s5: 0x86efb19a6fceeefe, s6: 0x49d72e98e5899a52, s7: 0x25004dfcd6cccb86, s8: 0xd25cf98de6f053b6, x0: 0xc036483fbc7d8074, x1: 0xbff97f54a196ba86, x2: 0x6d57edd9056002ea, x3: 0xb887ea419f267f03, memory: {0x464: 1b03, 0x5a0: 732f, 0x708: 792500000000f975, 0x822: 2513, 0x870: e775, 0x9ae: 4f71, 0x9b8: ab21}}
    run: |
      hl.shi.upr s5, [zero, 0x870], ->a6
      hl.shi.upr s6, [sp, 6], ->a7
      hl.shi.upr s7, [a0, -13], ->ra
      hl.shi.upr s8, [a1, -6], ->s0
      hl.shi.upr x0, [a2, -3], ->s1
      hl.shi.upr x1, [a3, -9], ->s2
      hl.shi.upr x2, [a4, -9], ->s3
      hl.shi.upr x3, [a5, 12], ->s4
    expect: {a6: 0x870, a7: 0x70e, ra: 0x9ae, s0: 0x9b8, s1: 0x5a0, s2: 0x708, s3: 0x464, s4: 0x822, memory: {0x464: ea02, 0x5a0: 7480, 0x708: 86ba00000000529a, 0x822: 037f, 0x870: feee, 0x9ae: 86cb, 0x9b8: b653}}
  - name: turns 24
    given: {t: [0x56eb1a6e5f6a88b4, 0x469], memory: {0x460: a74d}}
    run: hl.shi.upr t#1, [t#2, -9], ->s5
    expect: {s5: 0x460, memory: {0x460: b488}}
  - name: turns 25
    given: {t: [24, 0xdea235f80de877f9, 0xa47], memory: {0xa50: c15f}}
    run: hl.shi.upr t#2, [t#3, 9], ->s6
    expect: {s6: 0xa50, memory: {0xa50: f977}}
  - name: turns 26
    given: {t: [24, 25, 0x4d58f606c212c, 0x504], memory: {0x4fe: c9a0}}
    run: hl.shi.upr t#3, [t#4, -6], ->s7
    expect: {s7: 0x4fe, memory: {0x4fe: 2c21}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xf6f187c0fa06e6f9], u: [0x904], memory: {0x912: 23f4}}
    run: hl.shi.upr t#4, [u#1, 14], ->s8
    expect: {s8: 0x912, memory: {0x912: f9e6}}
  - name: turns 28
    given: {u: [0xcba4a6bd3668517, 0xab5], memory: {0xab0: e788}}
    run: hl.shi.upr u#1, [u#2, -5], ->x0
    expect: {x0: 0xab0, memory: {0xab0: 1785}}
  - name: turns 29
    given: {u: [28, 0xe5e72660951bea71, 0x5ca], memory: {0x5c8: 81b2}}
    run: hl.shi.upr u#2, [u#3, -2], ->x1
    expect: {x1: 0x5c8, memory: {0x5c8: 71ea}}
  - name: turns 30
    given: {u: [28, 29, 0x8c3cee8d6683acc6, 0x523], memory: {0x522: f729}}
    run: hl.shi.upr u#3, [u#4, -1], ->x2
    expect: {x2: 0x522, memory: {0x522: c6ac}}
  - name: turns 31
    given: {t: [0x595], u: [28, 29, 30, 0xcf2cb19d8e60a378], memory: {0x59c: e733}}
    run: hl.shi.upr u#4, [t#1, 7], ->x3
    expect: {x3: 0x59c, memory: {0x59c: 78a3}}
