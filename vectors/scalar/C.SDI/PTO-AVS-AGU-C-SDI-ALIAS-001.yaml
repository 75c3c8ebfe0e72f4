id: PTO-AVS-AGU-C-SDI-ALIAS-001
summary: "C.SDI: routing, aliasing, nowhere, every code"
instruction: C.SDI
origin: avs fill, with the model's results
run: c.sdi t#1, [u#4, -2]
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0xd9adaeb4d86e7a77, 25, 26, 0xa70], u: [28, 29, 30, 31], memory: {0xa90: 5df99ea4755c31ee}}
    run: c.sdi t#1, [t#4, 4]
    expect: {memory: {0xa90: 777a6ed8b4aeadd9}}
  - name: full queues, U to T
    given: {t: [0xb11fa99eae206edc, 25, 26, 27], u: [28, 29, 30, 0x590], memory: {0x580: 554e948976603769}}
    expect: {memory: {0x580: dc6e20ae9ea91fb1}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {t: [0x4dfccfd7208324dd], memory: {0x20: c15f5ce7dced0f03}}
    run: c.sdi t#1, [zero, 4]
    expect: {memory: {0x20: dd248320d7cffc4d}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {t: [0x878], memory: {0x8c0: c1fa74e38e80ce5f}}
    run: c.sdi t#1, [t#1, 9]
    expect: {memory: {0x8c0: 7808000000000000}}
  - name: turn 25
    given: {t: [0x895fb42788cd018f, 0x540], memory: {0x5a0: 7b911ca57af9b13c}}
    run: c.sdi t#1, [t#2, 12]
    expect: {memory: {0x5a0: 8f01cd8827b45f89}}
  - name: turn 26
    given: {t: [0xa32c5ca6e3421764, 25, 0x740], memory: {0x7b8: 831d43cce08a1c3d}}
    run: c.sdi t#1, [t#3, 15]
    expect: {memory: {0x7b8: 641742e3a65c2ca3}}
  - name: turn 27
    given: {t: [0xc31643f1e8aeffba, 25, 26, 0x958], memory: {0x8e8: ebc5ff394d00bfaa}}
    run: c.sdi t#1, [t#4, -14]
    expect: {memory: {0x8e8: baffaee8f14316c3}}
  - name: turn 28
    given: {t: [0xe2f2e12786918b88], u: [0x848], memory: {0x7f0: e7eb9aa661a82b46}}
    run: c.sdi t#1, [u#1, -11]
    expect: {memory: {0x7f0: 888b918627e1f2e2}}
  - name: turn 29
    given: {t: [0x78f693d0e4fea742], u: [28, 0x670], memory: {0x630: c160ec0adf81212c}}
    run: c.sdi t#1, [u#2, -8]
    expect: {memory: {0x630: 42a7fee4d093f678}}
  - name: turn 30
    given: {t: [0xf8f08475e4be2c9f], u: [28, 29, 0x480], memory: {0x458: 83f2b7f577b43156}}
    run: c.sdi t#1, [u#3, -5]
    expect: {memory: {0x458: 9f2cbee47584f0f8}}
  - name: turn 31
    given: {t: [0x55e538aa2fe52561], u: [28, 29, 30, 0x5f0], memory: {0x5e0: 235224ed471c0fb1}}
    expect: {memory: {0x5e0: 6125e52faa38e555}}
  - name: turns 0
    given: {sp: 0x598, a0: 0x568f2a20fade8bec, memory: {0x5a0: 3ff6896f2556ef31}}
    run: c.movr a0, ->t; c.sdi t#1, [sp, 1]
    expect: {t: [0x568f2a20fade8bec], memory: {0x5a0: ec8bdefa202a8f56}}
  - name: turns 1 to 2
    given: {sp: 0x90d99d44b272470f, a0: 0x920, a1: 0x8b0, a2: 0xbbf798a899da0f6c, memory: {0x8e8: 63b9b8d616973cb4, 0x940: 75308d8e493b20d0}}
    run: c.movr sp, ->t; c.sdi t#1, [a0, 4]; c.movr a2, ->t; c.sdi t#1, [a1, 7]
    expect: {t: [0xbbf798a899da0f6c, 0x90d99d44b272470f], memory: {0x8e8: 6c0fda99a898f7bb, 0x940: 0f4772b2449dd990}}
  - name: turns 3 to 6
    given: {sp: 0xbe0c12f5a7f1caae, a0: 0xec39cdb69380f965, a1: 0x32f7b6ed2f3b2f5b, a2: 0x490, a3: 0x438, a4: 0x808, a5: 0x6e8, a6: 0x37aa6a551a76016b, memory: {0x4a0: 79393657c63966fe, 0x4e0: 15338138e267f5cd, 0x680: a18834ed05f876f6, 0x788: 81590d772db83260}}
    run: c.movr sp, ->t; c.sdi t#1, [a2, 10]; c.movr a0, ->t; c.sdi t#1, [a3, 13]; c.movr a1, ->t; c.sdi t#1, [a4, -16]; c.movr a6, ->t; c.sdi t#1, [a5, -13]
    expect: {t: [0x37aa6a551a76016b, 0x32f7b6ed2f3b2f5b, 0xec39cdb69380f965, 0xbe0c12f5a7f1caae], memory: {0x4a0: 65f98093b6cd39ec, 0x4e0: aecaf1a7f5120cbe, 0x680: 6b01761a556aaa37, 0x788: 5b2f3b2fedb6f732}}
  - name: turns 7 to 14
    given: {sp: 0xf38a5838a535e15c, a0: 0x55a71166f1caadfd, a1: 0x19f4f1a97ba7d76e, a2: 0xdde8a63883332c63, a3: 0xefe9c7c28420723b, a4: 0x66e77985375e3623, a5: 0x2d12dc2e23788d2c, a6: 0x660, a7: 0x6c8, ra: 0x9f8, s0: 0xa78, s1: 0x7c8, s2: 0xa28, s3: 0x4f8, s4: 0x630, s5: 0xd3d4681686386cce, memory: {0x538: c785c30254347035, 0x610: 7f1616084b4e2df4, 0x688: bb4d5b4db6653500 5d1e75abccff3c4f, 0x7d8: b5b0b5f0aded12d9, 0x9d8: 8dc3e4158816e12f, 0xa50: 977c8cb93d9b80c8, 0xa70: 3d343ce943d6c5e4}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [a6, -10]
      c.movr a0, ->t
      c.sdi t#1, [a7, -7]
      c.movr a1, ->t
      c.sdi t#1, [ra, -4]
      c.movr a2, ->t
      c.sdi t#1, [s0, -1]
      c.movr a3, ->t
      c.sdi t#1, [s1, 2]
      c.movr a4, ->t
      c.sdi t#1, [s2, 5]
      c.movr a5, ->t
      c.sdi t#1, [s3, 8]
      c.movr s5, ->t
      c.sdi t#1, [s4, 11]
    expect: {t: [0xd3d4681686386cce, 0x2d12dc2e23788d2c, 0x66e77985375e3623, 0xefe9c7c28420723b], memory: {0x538: 2c8d78232edc122d, 0x610: 5ce135a538588af3, 0x688: ce6c38861668d4d3 fdadcaf16611a755, 0x7d8: 3b722084c2c7e9ef, 0x9d8: 6ed7a77ba9f1f419, 0xa50: 23365e378579e766, 0xa70: 632c338338a6e8dd}}
  - name: turns 15 to 22
    given: {sp: 0x24d4dcfa6b033b6f, a0: 0xaa7d5f292b16bf3f, a1: 0x8d7818ec99e4cc3d, a2: 0x7fa28913e912db67, a3: 0x7d8b90cfa51a3d55, a4: 0x8413094db1387c05, a5: 0x6b9493edb608db43, a6: 0x85d93cc2da573141, s5: 0x7e8, s6: 0x5b0, s7: 0x828, s8: 0xb18, x0: 0x970, x1: 0x850, x2: 0x830, x3: 0xa00, memory: {0x538: b36be270fca6a8c2, 0x7c8: 35c19ff5fafc97f5, 0x830: 2781d4fd0c9852d0 d997f3b5b3796ff0, 0x858: f31c7008344b17b6, 0x940: df0ac0d7a50a0e2f, 0xa18: 2fc36460ccb11083, 0xad0: 0193ade8c34feed0}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [s5, 14]
      c.movr a0, ->t
      c.sdi t#1, [s6, -15]
      c.movr a1, ->t
      c.sdi t#1, [s7, -12]
      c.movr a2, ->t
      c.sdi t#1, [s8, -9]
      c.movr a3, ->t
      c.sdi t#1, [x0, -6]
      c.movr a4, ->t
      c.sdi t#1, [x1, -3]
      c.movr a5, ->t
      c.sdi t#1, [x2, 0]
      c.movr a6, ->t
      c.sdi t#1, [x3, 3]
    expect: {t: [0x85d93cc2da573141, 0x6b9493edb608db43, 0x8413094db1387c05, 0x7d8b90cfa51a3d55], memory: {0x538: 3fbf162b295f7daa, 0x7c8: 3dcce499ec18788d, 0x830: 43db08b6ed93946b 057c38b14d091384, 0x858: 6f3b036bfadcd424, 0x940: 553d1aa5cf908b7d, 0xa18: 413157dac23cd985, 0xad0: 67db12e91389a27f}}
  - name: turns 23
    given: {sp: 0x910, a0: 0x5d380f2830d090fa, memory: {0x940: a5c28e00ff867c74}}
    run: c.movr a0, ->t; c.sdi t#1, [sp, 6]
    expect: {t: [0x5d380f2830d090fa], memory: {0x940: fa90d030280f385d}}
