id: PTO-AVS-AGU-HL-SWI-UPR-ALIAS-001
summary: "HL.SWI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3bd8cf1708d401cd], u: [28, 29, 30, 0x54c], memory: {0x558: f5e3e37b}}
    run: hl.swi.upr t#4, [u#4, 12], ->u
    expect: {u: [0x558, 28, 29, 30], memory: {0x558: cd01d408}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4f5], u: [28, 29, 30, 0x203241c0fd709188], memory: {0x4ec: c94054}}
    run: hl.swi.upr u#4, [t#4, -9], ->t
    expect: {t: [0x4ec, 24, 25, 26], memory: {0x4ec: 889170fd}}
  - name: U to U
    given: {u: [0xdc1cdf8fc65d5669, 0x4fd], memory: {0x4f8: 93471002}}
    run: hl.swi.upr u#1, [u#2, -5], ->u
    expect: {u: [0x4f8, 0xdc1cdf8fc65d5669, 0x4fd], memory: {0x4f8: 69565dc6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x547, x3: 0x1564e631e668386c, memory: {0x554: cb0cd630}}
    run: hl.swi.upr x3, [a0, 13], ->x3
    expect: {x3: 0x554, memory: {0x554: 6c3868e6}}
  - name: RegDst is SrcR
    given: {a0: 0x2e17764adf23b4b9, x3: 0x9ab, memory: {0x99c: ef5cdb23}}
    run: hl.swi.upr a0, [x3, -15], ->x3
    expect: {x3: 0x99c, memory: {0x99c: b9b423df}}
  - name: one register in every source
    given: {a0: -91, x3: 0x880, memory: {0x878: a3a980ed}}
    run: hl.swi.upr x3, [x3, -8], ->a0
    expect: {a0: 0x878, memory: {0x878: 80080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x854, memory: {0x850: b13f0986}}
    run: hl.swi.upr zero, [a0, -4], ->a1
    expect: {a1: 0x850, memory: {0x850: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x65f8d1bb2fcf4606, memory: {0x1c: e732cac3}}
    run: hl.swi.upr a0, [zero, 28], ->a1
    expect: {a1: 28, memory: {0x1c: 0646cf2f}}
  - name: RegDst is zero
    given: {a0: 0x8a049eeb671343ee, a1: 0x75c, memory: {0x750: cd9dd784}}
    run: hl.swi.upr a0, [a1, -12], ->zero
    expect: {memory: {0x750: ee431367}}
  - name: discard codes
    given: {a0: 0x66dd54e80a450e4d, a1: 0x836, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x828: b30f3251}}
    run: |
      hl.swi.upr a0, [a1, -14], ->discard27
      hl.swi.upr a0, [a1, -14], ->discard26
      hl.swi.upr a0, [a1, -14], ->discard24
      hl.swi.upr a0, [a1, -14], ->discard25
      hl.swi.upr a0, [a1, -14], ->discard28
      hl.swi.upr a0, [a1, -14], ->discard29
    expect: {memory: {0x828: 4d0e450a}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5148688f7d0bbfe6, a0: 0xccd49ec7975176ab, a1: 0xa2fcfe7f868449e, a2: 0x44c2304a7736d319, a3: 0x929a370928771574, a4: 0xca116eafa2b28977, a5: 0x48ca95ba2802514b, a7: 0x62f, ra: 0xaf8, s0: 0x803, s1: 0x729, s2: 0xffffffffffff055d, s3: 0x109dc, s4: 0x93d, memory: {0x55c: 152f41db, 0x628: d78c8b5d, 0x728: 8b46dc41, 0x804: 45ae3fd9, 0x930: 77155f3d, 0x9dc: 152f00e4, 0xaf8: 8704c3a0}}
    run: |
      hl.swi.upr sp, [a7, -7], ->s6
      hl.swi.upr a0, [ra, 0], ->s7
      hl.swi.upr a1, [s0, 1], ->s8
      hl.swi.upr a2, [s1, -1], ->x0
      hl.swi.upr a3, [s2, 0xffff], ->x1
      hl.swi.upr a4, [s3, -0x10000], ->x2
      hl.swi.upr a5, [s4, -13], ->x3
    expect: {s6: 0x628, s7: 0xaf8, s8: 0x804, x0: 0x728, x1: 0x55c, x2: 0x9dc, x3: 0x930, memory: {0x55c: 74157728, 0x628: e6bf0b7d, 0x728: 19d33677, 0x804: 9e4468f8, 0x930: 4b510228, 0x9dc: 7789b2a2, 0xaf8: ab765197}}
  - name: turns 7 to 13
    given: {a6: 0x39b674d21a205646, a7: 0xfd2f59b4f73ed694, ra: 0xbbee3fbc8f53d5ec, s0: 0xdfa31662db8428ac, s1: 0xc33d63614ca6ef81, s2: 0x2abca07871e7cca6, s3: 0x95c72acdfb75c248, s5: 0xafc, s6: 0x9fa, s7: 0x9f3, s8: 0x541, x0: 0x75b, x1: 0x9c6, x2: 0x7fe, memory: {0x544: 99259f4b, 0x75c: 57889cfd, 0x7f0: bbcfcd8b, 0x9cc: 099c99bf, 0x9e8: 09a7c9c2, 0xa00: 2bdb9abe, 0xaf8: 19b6d30f}}
    run: |
      hl.swi.upr a6, [s5, -4], ->sp
      hl.swi.upr a7, [s6, 6], ->a0
      hl.swi.upr ra, [s7, -11], ->a1
      hl.swi.upr s0, [s8, 3], ->a2
      hl.swi.upr s1, [x0, 1], ->a3
      hl.swi.upr s2, [x1, 6], ->a4
      hl.swi.upr s3, [x2, -14], ->a5
    expect: {sp: 0xaf8, a0: 0xa00, a1: 0x9e8, a2: 0x544, a3: 0x75c, a4: 0x9cc, a5: 0x7f0, memory: {0x544: ac2884db, 0x75c: 81efa64c, 0x7f0: 48c275fb, 0x9cc: a6cce771, 0x9e8: ecd5538f, 0xa00: 94d63ef7, 0xaf8: 4656201a}}
  - name: turns 14 to 20
    given: {sp: 0x5e6, a0: 0x925, a1: 0x7bb, a2: 0x9ab, a3: 0x661, a4: 0xa6e, s4: 0xc63629dc0e8acf70, s5: 0x95a6fecc89a3ab22, s6: 0x4e0618e256174ef8, s7: 0x7fd3f375a6e5c39b, s8: 0xee99dac1366c228d, x0: 0xe23445ee7b8e1590, x1: 0x247eabfa3c6a00ce, x3: 0x637, memory: {0x5ec: 0365b7e1, 0x630: abe0f0bd, 0x65c: 29c0f02d, 0x7b4: 299e6ea3, 0x930: 634f9e06, 0x9a8: c7f36622, 0xa64: 8fe14886}}
    run: |
      hl.swi.upr s4, [x3, -7], ->a6
      hl.swi.upr s5, [sp, 6], ->a7
      hl.swi.upr s6, [a0, 11], ->ra
      hl.swi.upr s7, [a1, -7], ->s0
      hl.swi.upr s8, [a2, -3], ->s1
      hl.swi.upr x0, [a3, -5], ->s2
      hl.swi.upr x1, [a4, -10], ->s3
    expect: {a6: 0x630, a7: 0x5ec, ra: 0x930, s0: 0x7b4, s1: 0x9a8, s2: 0x65c, s3: 0xa64, memory: {0x5ec: 22aba389, 0x630: 70cf8a0e, 0x65c: 90158e7b, 0x7b4: 9bc3e5a6, 0x930: f84e1756, 0x9a8: 8d226c36, 0xa64: ce006a3c}}
  - name: turns 21 to 24
    given: {sp: 0xc9f80b696a93a2f2, a5: 0x4b1, a6: 0x54f, a7: 0xa7c, x2: 0xd78361424296c696, x3: 0x942bf817f06b4c7b, t: [0xc5eea6d139aa8bb8, 0x67a], memory: {0x4c0: 3b0b37f7, 0x540: 25fc1e43, 0x684: ab6be27b, 0xa78: 417658de}}
    run: hl.swi.upr x2, [a5, 15], ->s4; hl.swi.upr x3, [a6, -15], ->s5; hl.swi.upr sp, [a7, -4], ->s6; hl.swi.upr t#1, [t#2, 10], ->s7
    expect: {s4: 0x4c0, s5: 0x540, s6: 0xa78, s7: 0x684, memory: {0x4c0: 96c69642, 0x540: 7b4c6bf0, 0x684: b88baa39, 0xa78: f2a2936a}}
  - name: turns 25
    given: {t: [24, 0xdcc2df48bcb04a7c, 0x800], memory: {0x7f4: 451e5f7e}}
    run: hl.swi.upr t#2, [t#3, -12], ->s8
    expect: {s8: 0x7f4, memory: {0x7f4: 7c4ab0bc}}
  - name: turns 26
    given: {t: [24, 25, 0x57cc10e7bcce7f60, 0x78d], memory: {0x79c: 8d07586c}}
    run: hl.swi.upr t#3, [t#4, 15], ->x0
    expect: {x0: 0x79c, memory: {0x79c: 607fcebc}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7a8d8833ceadbe51], u: [0x5b7], memory: {0x5b0: 5d4f9e6d}}
    run: hl.swi.upr t#4, [u#1, -7], ->x1
    expect: {x1: 0x5b0, memory: {0x5b0: 51beadce}}
  - name: turns 28
    given: {u: [0xfddf197a6d8b107a, 0x928], memory: {0x930: b7aa0adf}}
    run: hl.swi.upr u#1, [u#2, 8], ->x2
    expect: {x2: 0x930, memory: {0x930: 7a108b6d}}
  - name: turns 29
    given: {u: [28, 0xb48d10cabeb5284c, 0x895], memory: {0x890: 8fc8fd04}}
    run: hl.swi.upr u#2, [u#3, -5], ->x3
    expect: {x3: 0x890, memory: {0x890: 4c28b5be}}
  - name: turns 30
    given: {u: [28, 29, 0x26184d367643882f, 0x9ca], memory: {0x9c0: d55cf436}}
    run: hl.swi.upr u#3, [u#4, -10], ->sp
    expect: {sp: 0x9c0, memory: {0x9c0: 2f884376}}
  - name: turns 31
    given: {t: [0x947], u: [28, 29, 30, 0xee74de1fe817ca9c], memory: {0x950: b9f0bda9}}
    run: hl.swi.upr u#4, [t#1, 9], ->a0
    expect: {a0: 0x950, memory: {0x950: 9cca17e8}}
