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
  cases:
  - name: SrcD is zero
    given: {a0: 0x854, a1: -91, memory: {0x850: b13f0986}}
    run: hl.swi.upr zero, [a0, -4], ->a1
    expect: {a1: 0x850, memory: {0x850: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x65f8d1bb2fcf4606, a1: -91, memory: {0x778: e732cac3}}
    run: hl.swi.upr a0, [zero, 0x778], ->a1
    expect: {a1: 0x778, memory: {0x778: 0646cf2f}}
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
  - name: turns 0 to 7
    given: {sp: 0xccd49ec7975176ab, a0: 0xa2fcfe7f868449e, a1: 0x44c2304a7736d319, a2: 0x929a370928771574, a3: 0xca116eafa2b28977, a4: 0x48ca95ba2802514b, a5: 0x39b674d21a205646, a6: 0x62f, a7: 0xaf8, ra: 0x803, s0: 0x729, s1: 0xffffffffffff055d, s2: 0x109dc, s3: 0x93d, s4: 0xafc, memory: {0x55c: 152f41db, 0x628: d78c8b5d, 0x728: 8b46dc41, 0x804: 45ae3fd9, 0x930: 77155f3d, 0x9dc: 152f00e4, 0xaf8: 19b6d30f}}
    run: |
      hl.swi.upr zero, [a6, -7], ->s5
      hl.swi.upr sp, [a7, 0], ->s6
      hl.swi.upr a0, [ra, 1], ->s7
      hl.swi.upr a1, [s0, -1], ->s8
      hl.swi.upr a2, [s1, 0xffff], ->x0
      hl.swi.upr a3, [s2, -0x10000], ->x1
      hl.swi.upr a4, [s3, -13], ->x2
      hl.swi.upr a5, [s4, -4], ->x3
    expect: {s5: 0x628, s6: 0xaf8, s7: 0x804, s8: 0x728, x0: 0x55c, x1: 0x9dc, x2: 0x930, x3: 0xaf8, memory: {0x55c: 74157728, 0x628: 00000000, 0x728: 19d33677, 0x804: 9e4468f8, 0x930: 4b510228, 0x9dc: 7789b2a2, 0xaf8: 4656201a}}
  - name: turns 8 to 15
    given: {a6: 0xfd2f59b4f73ed694, a7: 0xbbee3fbc8f53d5ec, ra: 0xdfa31662db8428ac, s0: 0xc33d63614ca6ef81, s1: 0x2abca07871e7cca6, s2: 0x95c72acdfb75c248, s3: 0xc63629dc0e8acf70, s4: 0x95a6fecc89a3ab22, s5: 0x9fa, s6: 0x9f3, s7: 0x541, s8: 0x75b, x0: 0x9c6, x1: 0x7fe, x2: 0x637, x3: 0x5e6, memory: {0x544: 99259f4b, 0x5ec: 0365b7e1, 0x630: abe0f0bd, 0x75c: 57889cfd, 0x7f0: bbcfcd8b, 0x9cc: 099c99bf, 0x9e8: 09a7c9c2, 0xa00: 2bdb9abe}}
    run: |
      hl.swi.upr a6, [s5, 6], ->zero
      hl.swi.upr a7, [s6, -11], ->sp
      hl.swi.upr ra, [s7, 3], ->a0
      hl.swi.upr s0, [s8, 1], ->a1
      hl.swi.upr s1, [x0, 6], ->a2
      hl.swi.upr s2, [x1, -14], ->a3
      hl.swi.upr s3, [x2, -7], ->a4
      hl.swi.upr s4, [x3, 6], ->a5
    expect: {sp: 0x9e8, a0: 0x544, a1: 0x75c, a2: 0x9cc, a3: 0x7f0, a4: 0x630, a5: 0x5ec, memory: {0x544: ac2884db, 0x5ec: 22aba389, 0x630: 70cf8a0e, 0x75c: 81efa64c, 0x7f0: 48c275fb, 0x9cc: a6cce771, 0x9e8: ecd5538f, 0xa00: 94d63ef7}}
  - name: turns 16 to 23
    given: {sp: 0x47b, a0: 0x94d, a1: 0x546, a2: 0x5b6, a3: 0x4b1, a4: 0x54f, a5: 0xa7c, s5: 0xa3ea79f853663764, s6: 0x604c493217833a33, s7: 0x27ae3bba8bb6be77, s8: 0x4dc3c9e60c85b6f3, x0: 0x247eabfa3c6a00ce, x1: 0xd78361424296c696, x2: 0x942bf817f06b4c7b, x3: 0xc9f80b696a93a2f2, memory: {0x474: 9bc3e5a6, 0x4c0: 3b0b37f7, 0x540: 25fc1e43, 0x550: 91158e7b, 0x5ac: 8fe14886, 0x930: f94e1756, 0x958: 6580562e, 0xa78: 417658de}}
    run: |
      hl.swi.upr s5, [zero, 0x930], ->a6
      hl.swi.upr s6, [sp, -7], ->a7
      hl.swi.upr s7, [a0, 11], ->ra
      hl.swi.upr s8, [a1, 10], ->s0
      hl.swi.upr x0, [a2, -10], ->s1
      hl.swi.upr x1, [a3, 15], ->s2
      hl.swi.upr x2, [a4, -15], ->s3
      hl.swi.upr x3, [a5, -4], ->s4
    expect: {a6: 0x930, a7: 0x474, ra: 0x958, s0: 0x550, s1: 0x5ac, s2: 0x4c0, s3: 0x540, s4: 0xa78, memory: {0x474: 333a8317, 0x4c0: 96c69642, 0x540: 7b4c6bf0, 0x550: f3b6850c, 0x5ac: ce006a3c, 0x930: 64376653, 0x958: 77beb68b, 0xa78: f2a2936a}}
  - name: turns 24
    given: {t: [0xc5eea6d139aa8bb8, 0x67a], memory: {0x684: ab6be27b}}
    run: hl.swi.upr t#1, [t#2, 10], ->s5
    expect: {s5: 0x684, memory: {0x684: b88baa39}}
  - name: turns 25
    given: {t: [24, 0xdcc2df48bcb04a7c, 0x800], memory: {0x7f4: 451e5f7e}}
    run: hl.swi.upr t#2, [t#3, -12], ->s6
    expect: {s6: 0x7f4, memory: {0x7f4: 7c4ab0bc}}
  - name: turns 26
    given: {t: [24, 25, 0x57cc10e7bcce7f60, 0x78d], memory: {0x79c: 8d07586c}}
    run: hl.swi.upr t#3, [t#4, 15], ->s7
    expect: {s7: 0x79c, memory: {0x79c: 607fcebc}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7a8d8833ceadbe51], u: [0x5b7], memory: {0x5b0: 5d4f9e6d}}
    run: hl.swi.upr t#4, [u#1, -7], ->s8
    expect: {s8: 0x5b0, memory: {0x5b0: 51beadce}}
  - name: turns 28
    given: {u: [0xfddf197a6d8b107a, 0x928], memory: {0x930: b7aa0adf}}
    run: hl.swi.upr u#1, [u#2, 8], ->x0
    expect: {x0: 0x930, memory: {0x930: 7a108b6d}}
  - name: turns 29
    given: {u: [28, 0xb48d10cabeb5284c, 0x895], memory: {0x890: 8fc8fd04}}
    run: hl.swi.upr u#2, [u#3, -5], ->x1
    expect: {x1: 0x890, memory: {0x890: 4c28b5be}}
  - name: turns 30
    given: {u: [28, 29, 0x26184d367643882f, 0x9ca], memory: {0x9c0: d55cf436}}
    run: hl.swi.upr u#3, [u#4, -10], ->x2
    expect: {x2: 0x9c0, memory: {0x9c0: 2f884376}}
  - name: turns 31
    given: {t: [0x947], u: [28, 29, 30, 0xee74de1fe817ca9c], memory: {0x950: b9f0bda9}}
    run: hl.swi.upr u#4, [t#1, 9], ->x3
    expect: {x3: 0x950, memory: {0x950: 9cca17e8}}
