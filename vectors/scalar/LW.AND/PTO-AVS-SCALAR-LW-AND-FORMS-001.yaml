id: PTO-AVS-SCALAR-LW-AND-FORMS-001
summary: "LW.AND: routing, aliasing, nowhere, every code"
instruction: LW.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9e0], u: [28, 29, 30, 0x7ec3e5cfae216b4e], memory: {0x9e0: 38ddc50b}}
    run: lw.and.aqf [t#4], u#4, ->u
    expect: {u: [0xbc5dd38, 28, 29, 30], memory: {0x9e0: 0849010a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x16122f643de9ab19], u: [28, 29, 30, 0x5e4], memory: {0x5e4: 669af3e9}}
    run: lw.and.aqf [u#4], t#4, ->t
    expect: {t: [0xffffffffe9f39a66, 24, 25, 26], memory: {0x5e4: 008ae129}}
  - name: U to U
    given: {u: [0x48c, 0xa5246e3e8a6cdc6f], memory: {0x48c: 11d9e80c}}
    run: lw.and [u#1], u#2, ->u
    expect: {u: [0xce8d911, 0x48c, 0xa5246e3e8a6cdc6f], memory: {0x48c: 01d86808}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x81e605c137a2e3ce, x3: 0xa9c, memory: {0xa9c: 76052d7d}}
    run: lw.and.rl [x3], a0, ->x3
    expect: {x3: 0x7d2d0576, memory: {0xa9c: 46012035}}
  - name: RegDst is SrcR
    given: {a0: 0x820, x3: 0x2ba462c8f08f7cc7, memory: {0x820: 2b7dc52e}}
    run: lw.and.f [a0], x3, ->x3
    expect: {x3: 0x2ec57d2b, memory: {0x820: 037c8520}}
  - name: one register in every source
    given: {a0: -91, x3: 0x894, memory: {0x894: affb9246}}
    run: lw.and.rl [x3], x3, ->a0
    expect: {a0: 0x4692fbaf, memory: {0x894: 84080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xcb0a0144a046d9e, memory: {0x0: 022211a9}}
    run: lw.and.aqrlf [zero], a0, ->a1
    expect: {a1: 0xffffffffa9112202, memory: {0x1: 200008}}
  - name: SrcR is zero
    given: {a0: 0x924, memory: {0x924: 770d4d7b}}
    run: lw.and.aq [a0], zero, ->a1
    expect: {a1: 0x7b4d0d77, memory: {0x924: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x704, a1: 0x5c9f35a0edce0029, memory: {0x704: 57e6fe75}}
    run: lw.and.aqrl [a0], a1, ->zero
    expect: {memory: {0x704: 0100ce65}}
  - name: discard codes
    given: {a0: 0x7f8, a1: 0x5f0d0359b9b30db1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7f8: 299a11e3}}
    run: |
      lw.and.f [a0], a1, ->discard28
      lw.and.f [a0], a1, ->discard26
      lw.and.f [a0], a1, ->discard24
      lw.and.f [a0], a1, ->discard25
      lw.and.f [a0], a1, ->discard29
      lw.and.f [a0], a1, ->discard27
    expect: {memory: {0x7f8: 210811a1}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x678, a0: 0x940, a1: 0xaf8, a2: 0x8d0, a3: 0x8e4, a4: 0x4e8, a5: 0x4e0, a7: 0xe2b3febd4b03f8b0, ra: 0xcf6728b9e7b98335, s0: 0x87e60a9ef40edc1, s1: 0xd669b94825de6a47, s2: 0xdb6c094162b41caa, s3: 0x2984f3eba1f36e65, s4: 0xbd57c9a9edea5ef7, memory: {0x4e0: b6a6ae8b00000000 f0078d14, 0x678: 889dc75b, 0x8d0: ec80d8d7, 0x8e4: b62f8c51, 0x940: a604d67f, 0xaf8: 016c05e4}}
    run: |
      lw.and.aqf [sp], a7, ->s6
      lw.and.rl [a0], ra, ->s7
      lw.and.aqf [a1], s0, ->s8
      lw.and.rl [a2], s1, ->x0
      lw.and.aqf [a3], s2, ->x1
      lw.and.rl [a4], s3, ->x2
      lw.and.aqf [a5], s4, ->x3
    expect: {s6: 0x5bc79d88, s7: 0x7fd604a6, s8: 0xffffffffe4056c01, x0: 0xffffffffd7d880ec, x1: 0x518c2fb6, x2: 0x148d07f0, x3: 0xffffffff8baea6b6, memory: {0x4e1: 06aa890000000060 068100, 0x678: 8098034b, 0x8d0: 4400d805, 0x8e4: a20c8440, 0x940: 24009067, 0xafa: 00}}
  - name: turns 7 to 13
    given: {a6: 0x978, a7: 0x770, ra: 0x5e0, s0: 0xad8, s1: 0x558, s2: 0x8e0, s3: 0x9b4, s5: 0x2384492143bb45c6, s6: 0x5daf6890d7ea071a, s7: 0x88a177fa753a50b3, s8: 0x1be66e05d98cdf52, x0: 0xef5069523e18b09a, x1: 0x1c0b10bb99eb9822, x2: 0x836f6758a2dc8e42, memory: {0x558: f5004c8a, 0x5e0: 2a3d8b63, 0x770: a14aeb36, 0x8e0: a090499c, 0x978: 937000a5, 0x9b4: 5f77ef2f, 0xad8: b3415cf1}}
    run: |
      lw.and.rl [a6], s5, ->sp
      lw.and.aqf [a7], s6, ->a0
      lw.and.rl [ra], s7, ->a1
      lw.and.aqf [s0], s8, ->a2
      lw.and.rl [s1], x0, ->a3
      lw.and.aqf [s2], x1, ->a4
      lw.and.rl [s3], x2, ->a5
    expect: {sp: 0xffffffffa5007093, a0: 0x36eb4aa1, a1: 0x638b3d2a, a2: 0xfffffffff15c41b3, a3: 0xffffffff8a4c00f5, a4: 0xffffffff9c4990a0, a5: 0x2fef775f, memory: {0x558: 9000080a, 0x5e0: 22100a61, 0x770: 0002ea16, 0x8e0: 20904998, 0x978: 82400001, 0x9b4: 4206cc22, 0xad8: 12410cd1}}
  - name: turns 14 to 20
    given: {sp: 0x37b3cc40de27febe, a0: 0xc56c289db74f8747, a1: 0x2a25207eecdad666, a2: 0xfc8774f6664e4a08, a3: 0xfb89e838ba7f9498, a4: 0xa0f5b17fca7578be, s4: 0x7d0, s5: 0xa34, s6: 0x788, s7: 0x5c8, s8: 0x560, x0: 0x82c, x1: 0x5e8, x3: 0xacba098432a49149, memory: {0x560: efa7cc08, 0x5c8: 98647b4e, 0x5e8: 7cf190c4, 0x788: 49d847e5, 0x7d0: f56ba950, 0x82c: b5592197, 0xa34: 5c523a05}}
    run: |
      lw.and.aqf [s4], x3, ->a6
      lw.and.rl [s5], sp, ->a7
      lw.and.aqf [s6], a0, ->ra
      lw.and.rl [s7], a1, ->s0
      lw.and.aqf [s8], a2, ->s1
      lw.and.rl [x0], a3, ->s2
      lw.and.aqf [x1], a4, ->s3
    expect: {a6: 0x50a96bf5, a7: 0x53a525c, ra: 0xffffffffe547d849, s0: 0x4e7b6498, s1: 0x8cca7ef, s2: 0xffffffff972159b5, s3: 0xffffffffc490f17c, memory: {0x560: 08024c00, 0x5c8: 00445a4c, 0x5e8: 3c7010c0, 0x788: 418047a5, 0x7d0: 4101a010, 0x82c: 90102192, 0xa34: 1c522204}}
  - name: turns 21 to 24
    given: {sp: 0x4e4, a5: 0x6e6f906cba09818, a6: 0x449ea51eef3c60b9, a7: 0xb9721d869f343014, x2: 0xa94, x3: 0x504, t: [0x72c, 0xdf66c9b585d0b6bb], memory: {0x4e4: df14a551, 0x504: 2496c5ab, 0x72c: cdbb5181, 0xa94: 7da0561f}}
    run: lw.and.rl [x2], a5, ->s4; lw.and.aqf [x3], a6, ->s5; lw.and.rl [sp], a7, ->s6; lw.and.aqf [t#1], t#2, ->s7
    expect: {s4: 0x1f56a07d, s5: 0xffffffffabc59624, s6: 0x51a514df, s7: 0xffffffff8151bbcd, memory: {0x4e4: 14102411, 0x504: 200004, 0x72c: 89b250, 0xa94: 1880000b}}
  - name: turns 25
    given: {t: [24, 0x67c, 0x6e1ee1f5a1731b31], memory: {0x67c: 2473d48f}}
    run: lw.and.rl [t#2], t#3, ->s8
    expect: {s8: 0xffffffff8fd47324, memory: {0x67c: 20135081}}
  - name: turns 26
    given: {t: [24, 25, 0x508, 0x9b244082db893bb], memory: {0x508: b175d9b6}}
    run: lw.and.aqf [t#3], t#4, ->x0
    expect: {x0: 0xffffffffb6d975b1, memory: {0x509: 119824}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa28], u: [0x604f633a9ceeacfa], memory: {0xa28: 475aa59d}}
    run: lw.and.rl [t#4], u#1, ->x1
    expect: {x1: 0xffffffff9da55a47, memory: {0xa28: 4208a49c}}
  - name: turns 28
    given: {u: [0x824, 0xb8cde2b9114b3305], memory: {0x824: aa86b3ec}}
    run: lw.and.aqf [u#1], u#2, ->x2
    expect: {x2: 0xffffffffecb386aa, memory: {0x824: 00020300}}
  - name: turns 29
    given: {u: [28, 0xa8c, 0x8cd706c9fb8028f9], memory: {0xa8c: baf74971}}
    run: lw.and.rl [u#2], u#3, ->x3
    expect: {x3: 0x7149f7ba, memory: {0xa8c: b82000}}
  - name: turns 30
    given: {u: [28, 29, 0x6f4, 0xeec80554428f0d85], memory: {0x6f4: 9708a16d}}
    run: lw.and.aqf [u#3], u#4, ->sp
    expect: {sp: 0x6da10897, memory: {0x6f4: 85088140}}
  - name: turns 31
    given: {t: [0x14c48313cf3761c7], u: [28, 29, 30, 0x92c], memory: {0x92c: c2e89804}}
    run: lw.and.rl [u#4], t#1, ->a0
    expect: {a0: 0x498e8c2, memory: {0x92d: 6010}}
