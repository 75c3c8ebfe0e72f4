id: AVS-SCALAR-SC-D-RULES-001
summary: "SC.D: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: SC.D
origin: avs fill, with the model's results
run: lr.d [x3], ->zero; sc.d.rl a0, [a1], ->a2
expect: {a2: 0, memory: {0x680: a309d64f72bf9b82}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  run: lr.d [x3], ->zero; sc.d.aqrl a0, [a1], ->a2
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x87b8fbf76ec67f2f, a1: 0x10000, x3: 0x10000, memory_size: 131072, memory: {0x10000: fdbb3d061393fe0b}}
    expect: {a2: 0, memory: {0x10000: 2f7fc66ef7fbb887}}
  - name: at the end of 64 KiB
    given: {a0: 0x2bd5098af717affc, a1: 0x2fff8, x3: 0x2ffc0, memory_size: 262144, memory: {0x2fff8: fdaebc21c00f7e87}}
    expect: {a2: 0, memory: {0x2fff8: fcaf17f78a09d52b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x829bbf724fd609a3, a1: 0x680, a2: -91, x3: 0x680, memory: {0x680: c747c1aeaf2fd7b0}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {system_registers: {THREAD_PTR: 0x7ad7442068741c76, GLOBAL_PTR: 0x89ced0e3fad352a4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7b2d9f8aa1fe068a, ETEMP_ACR0: 0x7a080dce54779e86, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  given: {x3: 0xa00}
  cases:
  - name: turn 0
    given: {sp: 0x9da1dc5b6b262917, a7: 0x950, s6: -91, x3: 0x940, memory: {0x950: 5a3cb33349c50791}}
    run: lr.d [x3], ->zero; sc.d.aqf sp, [a7], ->s6
    expect: {s6: 0, memory: {0x950: 1729266b5bdca19d}}
  - name: turn 1
    given: {a0: 0x6942d37e643e4641, ra: 0x828, s7: -91, x3: 0x800, memory: {0x828: 02da8a14171404ed}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [ra], ->s7
    expect: {s7: 0, memory: {0x828: 41463e647ed34269}}
  - name: turn 2
    given: {a1: 0x7dc7953defd3277c, s0: 0xa18, s8: -91, memory: {0xa18: ef618efd4e0841b5}}
    run: lr.d [x3], ->zero; sc.d.aqf a1, [s0], ->s8
    expect: {s8: 0, memory: {0xa18: 7c27d3ef3d95c77d}}
  - name: turn 3
    given: {a2: 0xff143b5caaeb93a0, s1: 0x798, x0: -91, x3: 0x780, memory: {0x798: 3cdb9498d6f8fbbb}}
    run: lr.d [x3], ->zero; sc.d.rl a2, [s1], ->x0
    expect: {x0: 0, memory: {0x798: a093ebaa5c3b14ff}}
  - name: turn 4
    given: {a3: 0xd683d5a4a7930e58, s2: 0x978, x1: -91, x3: 0x940, memory: {0x978: 14ee8dc0db60b2b3}}
    run: lr.d [x3], ->zero; sc.d.aqf a3, [s2], ->x1
    expect: {x1: 0, memory: {0x978: 580e93a7a4d583d6}}
  - name: turn 5
    given: {a4: 0x4c089acfc7566239, s3: 0x970, x2: -91, x3: 0x940, memory: {0x970: e0424852e1ec9139}}
    run: lr.d [x3], ->zero; sc.d.rl a4, [s3], ->x2
    expect: {x2: 0, memory: {0x970: 396256c7cf9a084c}}
  - name: turn 6
    given: {a5: 0xa8dc0c16941288f5, s4: 0xa78, x2: 0xa40, x3: -91, memory: {0xa78: fd82c1e78690dbee}}
    run: lr.d [x2], ->zero; sc.d.aqf a5, [s4], ->x3
    expect: {x3: 0, memory: {0xa78: f5881294160cdca8}}
  - name: turn 7
    given: {sp: -91, a6: 0x40773064e7fa244d, s5: 0x988, x3: 0x980, memory: {0x988: b3b1a524ab950b25}}
    run: lr.d [x3], ->zero; sc.d.rl a6, [s5], ->sp
    expect: {sp: 0, memory: {0x988: 4d24fae764307740}}
  - name: turn 8
    given: {a0: -91, a7: 0xf3ab673525211234, s6: 0x8b8, x3: 0x880, memory: {0x8b8: fa106d1f59f20099}}
    run: lr.d [x3], ->zero; sc.d.aqf a7, [s6], ->a0
    expect: {a0: 0, memory: {0x8b8: 341221253567abf3}}
  - name: turn 9
    given: {a1: -91, ra: 0x6226653e63da6af9, s7: 0xab0, x3: 0xa80, memory: {0xab0: c661f2f1bbd63aac}}
    run: lr.d [x3], ->zero; sc.d.rl ra, [s7], ->a1
    expect: {a1: 0, memory: {0xab0: f96ada633e652662}}
  - name: turn 10
    given: {a2: -91, s0: 0xb1cf153f6423ebc2, s8: 0xa38, memory: {0xa38: 592a313d9089718b}}
    run: lr.d [x3], ->zero; sc.d.aqf s0, [s8], ->a2
    expect: {a2: 0, memory: {0xa38: c2eb23643f15cfb1}}
  - name: turn 11
    given: {a3: -91, s1: 0x3b7c2227a9a6dab3, x0: 0x740, x3: 0x740, memory: {0x740: 1acdeb750afa5c2c}}
    run: lr.d [x3], ->zero; sc.d.rl s1, [x0], ->a3
    expect: {a3: 0, memory: {0x740: b3daa6a927227c3b}}
  - name: turn 12
    given: {a4: -91, s2: 0x25db92af8bfb9447, x1: 0x618, x3: 0x600, memory: {0x618: e2dfcbec7fa56a2a}}
    run: lr.d [x3], ->zero; sc.d.aqf s2, [x1], ->a4
    expect: {a4: 0, memory: {0x618: 4794fb8baf92db25}}
  - name: turn 13
    given: {a5: -91, s3: 0x3ef70745848a16f, x2: 0x7c8, x3: 0x7c0, memory: {0x7c8: dd91c7517efe6d79}}
    run: lr.d [x3], ->zero; sc.d.rl s3, [x2], ->a5
    expect: {a5: 0, memory: {0x7c8: 6fa148587470ef03}}
  - name: turn 14
    given: {a6: -91, s4: 0x3d877165022d0623, x2: 0x580, x3: 0x580, memory: {0x580: e84da231bb508719}}
    run: lr.d [x2], ->zero; sc.d.aqf s4, [x3], ->a6
    expect: {a6: 0, memory: {0x580: 23062d026571873d}}
  - name: turn 15
    given: {sp: 0x650, a7: -91, s5: 0x2597fae0615825f8, x3: 0x640, memory: {0x650: 163f3201ec1211e9}}
    run: lr.d [x3], ->zero; sc.d.rl s5, [sp], ->a7
    expect: {a7: 0, memory: {0x650: f8255861e0fa9725}}
  - name: turn 16
    given: {a0: 0x678, ra: -91, s6: 0x2a79ead03de71065, x3: 0x640, memory: {0x678: 0bf5a57860aa9ad4}}
    run: lr.d [x3], ->zero; sc.d.aqf s6, [a0], ->ra
    expect: {ra: 0, memory: {0x678: 6510e73dd0ea792a}}
  - name: turn 17
    given: {a1: 0x7f0, s0: -91, s7: 0x5498526c2f74b973, x3: 0x7c0, memory: {0x7f0: 90ace9ac89c732a3}}
    run: lr.d [x3], ->zero; sc.d.rl s7, [a1], ->s0
    expect: {s0: 0, memory: {0x7f0: 73b9742f6c529854}}
  - name: turn 18
    given: {a2: 0xa00, s1: -91, s8: 0x977a62ed6d5dbb66, memory: {0xa00: efb8dd41bc2e3bd9}}
    run: lr.d [x3], ->zero; sc.d.aqf s8, [a2], ->s1
    expect: {s1: 0, memory: {0xa00: 66bb5d6ded627a97}}
  - name: turn 19
    given: {a3: 0xa18, s2: -91, x0: 0x3bac1aa4be549f4b, memory: {0xa18: 4f96c9e48a7fcbb4}}
    run: lr.d [x3], ->zero; sc.d.rl x0, [a3], ->s2
    expect: {s2: 0, memory: {0xa18: 4b9f54bea41aac3b}}
  - name: turn 20
    given: {a4: 0x8e0, s3: -91, x1: 0xbdb2bb7978534992, x3: 0x8c0, memory: {0x8e0: 039fcf153da667bc}}
    run: lr.d [x3], ->zero; sc.d.aqf x1, [a4], ->s3
    expect: {s3: 0, memory: {0x8e0: 9249537879bbb2bd}}
  - name: turn 21
    given: {a5: 0x850, s4: -91, x2: 0x9deb7d036567f479, x3: 0x840, memory: {0x850: 4590e822992764ec}}
    run: lr.d [x3], ->zero; sc.d.rl x2, [a5], ->s4
    expect: {s4: 0, memory: {0x850: 79f46765037deb9d}}
  - name: turn 22
    given: {a6: 0x8f8, s5: -91, x2: 0x8c0, x3: 0x2c93a2a6c2a37b39, memory: {0x8f8: 3134ac4b361e8e5b}}
    run: lr.d [x2], ->zero; sc.d.aqf x3, [a6], ->s5
    expect: {s5: 0, memory: {0x8f8: 397ba3c2a6a2932c}}
  - name: turn 23
    given: {sp: 0xba46130717a3eed, a7: 0x6f0, s6: -91, x3: 0x6c0, memory: {0x6f0: a796b3f7f87d23b6}}
    run: lr.d [x3], ->zero; sc.d.rl sp, [a7], ->s6
    expect: {s6: 0, memory: {0x6f0: ed3e7a713061a40b}}
  - name: turn 24
    given: {s7: -91, x3: 0x680, t: [0xab260434ad2c1dc2, 0x6a0], memory: {0x6a0: bd18cd50ff85c012}}
    run: lr.d [x3], ->zero; sc.d.aqf t#1, [t#2], ->s7
    expect: {s7: 0, memory: {0x6a0: c21d2cad340426ab}}
  - name: turn 25
    given: {s8: -91, x3: 0x480, t: [24, 0x2f118356e04f8f34, 0x498], memory: {0x498: d3531dcdbdfc910b}}
    run: lr.d [x3], ->zero; sc.d.rl t#2, [t#3], ->s8
    expect: {s8: 0, memory: {0x498: 348f4fe05683112f}}
  - name: turn 26
    given: {x0: -91, x3: 0x7c0, t: [24, 25, 0x65592e2422010ada, 0x7c8], memory: {0x7c8: d4432a52634a177a}}
    run: lr.d [x3], ->zero; sc.d.aqf t#3, [t#4], ->x0
    expect: {x0: 0, memory: {0x7c8: da0a0122242e5965}}
  - name: turn 27
    given: {x1: -91, x3: 0x680, t: [24, 25, 26, 0xbb0d417ad0c4fd13], u: [0x680], memory: {0x680: 4003fcfbd829e66b}}
    run: lr.d [x3], ->zero; sc.d.rl t#4, [u#1], ->x1
    expect: {x1: 0, memory: {0x680: 13fdc4d07a410dbb}}
  - name: turn 28
    given: {x2: -91, x3: 0x880, u: [0x355e76516e86de3c, 0x880], memory: {0x880: 284dac89a03a5994}}
    run: lr.d [x3], ->zero; sc.d.aqf u#1, [u#2], ->x2
    expect: {x2: 0, memory: {0x880: 3cde866e51765e35}}
  - name: turn 29
    given: {x2: 0x680, x3: -91, u: [28, 0x5c1118237a0eb4ff, 0x6b0], memory: {0x6b0: da43d0b7272685ef}}
    run: lr.d [x2], ->zero; sc.d.rl u#2, [u#3], ->x3
    expect: {x3: 0, memory: {0x6b0: ffb40e7a2318115c}}
  - name: turn 30
    given: {sp: -91, x3: 0x800, u: [28, 29, 0xc87827512d5d5b6b, 0x808], memory: {0x808: 0ed97d7c6bfa2c7f}}
    run: lr.d [x3], ->zero; sc.d.aqf u#3, [u#4], ->sp
    expect: {sp: 0, memory: {0x808: 6b5b5d2d512778c8}}
  - name: turn 31
    given: {a0: -91, x3: 0x600, t: [0x630], u: [28, 29, 30, 0x6a05eadc46615aec], memory: {0x630: 96c2ffd7476facb6}}
    run: lr.d [x3], ->zero; sc.d.rl u#4, [t#1], ->a0
    expect: {a0: 0, memory: {0x630: ec5a6146dcea056a}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {x3: 0x8c0, t: [0x8f8], memory: {0x8f8: 3849faf8632f5295}}
    run: lr.d [x3], ->zero; (sc.d.aq t#1, [t#1], ->t)*2
    expect: {t: [1, 0, 0x8f8], memory: {0x8f8: f808000000000000}}
  - name: all from t#4
    given: {x3: 0xa00, t: [24, 25, 26, 0xa28], memory: {0xa28: 54b3ef105dd41ba2}}
    run: lr.d [x3], ->zero; sc.d.rlf t#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0xa28: 280a000000000000}}
  - name: all from u#1
    given: {x3: 0x540, u: [0x568], memory: {0x568: c21da2d24ca84bc4}}
    run: lr.d [x3], ->zero; (sc.d.rl u#1, [u#1], ->u)*2
    expect: {u: [1, 0, 0x568], memory: {0x568: 6805000000000000}}
  - name: all from u#4
    given: {x3: 0x7c0, u: [28, 29, 30, 0x7e0], memory: {0x7e0: 1187a00694471f88}}
    run: lr.d [x3], ->zero; sc.d.aqrlf u#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x7e0: e007000000000000}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {x3: 0x440, t: [24, 25, 26, 0x825ddf2e61a54ce0], u: [28, 29, 30, 0x478], memory: {0x478: 0761f6a8bf493c68}}
    run: lr.d [x3], ->zero; sc.d.rlf t#4, [u#4], ->u
    expect: {u: [0, 28, 29, 30], memory: {0x478: e04ca5612edf5d82}}
  - name: full queues, U to T
    given: {x3: 0x740, t: [24, 25, 26, 0x758], u: [28, 29, 30, 0xc7b0e2a7c2769948], memory: {0x758: 297183b8e0574473}}
    run: lr.d [x3], ->zero; sc.d.aqrl u#4, [t#4], ->t
    expect: {t: [0, 24, 25, 26], memory: {0x758: 489976c2a7e2b0c7}}
  - name: U to U
    given: {x3: 0x940, u: [0x8bc2da48a0cb703f, 0x958], memory: {0x958: b2b2374fad281503}}
    run: lr.d [x3], ->zero; sc.d.aqrlf u#1, [u#2], ->u
    expect: {u: [0, 0x8bc2da48a0cb703f, 0x958], memory: {0x958: 3f70cba048dac28b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa18, x2: 0xa00, x3: 0x7d676ac6efb2a816, memory: {0xa18: 80f1ec1fa4de45c4}}
    run: lr.d [x2], ->zero; sc.d.rlf x3, [a0], ->x3
    expect: {x3: 0, memory: {0xa18: 16a8b2efc66a677d}}
  - name: RegDst is SrcR
    given: {a0: 0x23ab6f5936fa341f, x2: 0x6c0, x3: 0x6f0, memory: {0x6f0: e3e7caf5742e5006}}
    run: lr.d [x2], ->zero; sc.d.aqrlf a0, [x3], ->x3
    expect: {x3: 0, memory: {0x6f0: 1f34fa36596fab23}}
  - name: one register in every source
    given: {a0: -91, x2: 0x740, x3: 0x748, memory: {0x748: 081f7c58a49c8f74}}
    run: lr.d [x2], ->zero; sc.d.aqf x3, [x3], ->a0
    expect: {a0: 0, memory: {0x748: 4807000000000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x2: 0x880, x3: 0x8b0, memory: {0x8b0: eaa48324bc99f6d7}}
    run: lr.d [x2], ->zero; sc.d.rlf x3, [x3], ->x3
    expect: {x3: 0, memory: {0x8b0: b008000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x990, x3: 0x980, memory: {0x990: 83aa5e45cd104bac}}
    run: lr.d [x3], ->zero; sc.d.aqf zero, [a0], ->a1
    expect: {a1: 0, memory: {0x990: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xb81127b161492f3d, memory: {0x0: 9b58172dfb8ab5e2}}
    run: lr.d [x3], ->zero; sc.d.aqrl a0, [zero], ->a1
    expect: {a1: 0, memory: {0x0: 3d2f4961b12711b8}}
  - name: RegDst is zero
    given: {a0: 0x5b6e406d13d4ba7e, a1: 0xad0, x3: 0xac0, memory: {0xad0: c714578a2a9904da}}
    run: lr.d [x3], ->zero; sc.d.aqf a0, [a1], ->zero
    expect: {memory: {0xad0: 7ebad4136d406e5b}}
  - name: discard codes
    given: {a0: 0x6fa22367ba400cc9, a1: 0x750, x3: 0x740, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x750: 72d8d035f68a3c17}}
    run: |
      lr.d [x3], ->zero
      sc.d a0, [a1], ->discard27
      sc.d a0, [a1], ->discard29
      sc.d a0, [a1], ->discard24
      sc.d a0, [a1], ->discard28
      sc.d a0, [a1], ->discard26
      sc.d a0, [a1], ->discard25
    expect: {memory: {0x750: c90c40ba6723a26f}}
