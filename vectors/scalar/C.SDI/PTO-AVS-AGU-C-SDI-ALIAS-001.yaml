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
  - name: turns 1
    given: {sp: 0x760, a0: 0x31ef56256f89f63e, memory: {0x780: d1324fa059ccd61a}}
    run: c.movr a0, ->t; c.sdi t#1, [sp, 4]
    expect: {t: [0x31ef56256f89f63e], memory: {0x780: 3ef6896f2556ef31}}
  - name: turns 2 to 3
    given: {sp: 0xbbf798a899da0f6c, a0: 0x6e8, a1: 0x490, a2: 0xbe0c12f5a7f1caae, memory: {0x4e0: 15338138e267f5cd, 0x720: 63b9b8d616973cb4}}
    run: c.movr sp, ->t; c.sdi t#1, [a0, 7]; c.movr a2, ->t; c.sdi t#1, [a1, 10]
    expect: {t: [0xbe0c12f5a7f1caae, 0xbbf798a899da0f6c], memory: {0x4e0: aecaf1a7f5120cbe, 0x720: 6c0fda99a898f7bb}}
  - name: turns 4 to 7
    given: {sp: 0xec39cdb69380f965, a0: 0x32f7b6ed2f3b2f5b, a1: 0x37aa6a551a76016b, a2: 0x438, a3: 0x808, a4: 0x6e8, a5: 0x660, a6: 0xf38a5838a535e15c, memory: {0x4a0: 79393657c63966fe, 0x610: 7f1616084b4e2df4, 0x680: a18834ed05f876f6, 0x788: 81590d772db83260}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [a2, 13]
      c.movr a0, ->t
      c.sdi t#1, [a3, -16]
      c.movr a1, ->t
      c.sdi t#1, [a4, -13]
      c.movr a6, ->t
      c.sdi t#1, [a5, -10]
    expect: {t: [0xf38a5838a535e15c, 0x37aa6a551a76016b, 0x32f7b6ed2f3b2f5b, 0xec39cdb69380f965], memory: {0x4a0: 65f98093b6cd39ec, 0x610: 5ce135a538588af3, 0x680: 6b01761a556aaa37, 0x788: 5b2f3b2fedb6f732}}
  - name: turns 8 to 15
    given: {sp: 0x55a71166f1caadfd, a0: 0x19f4f1a97ba7d76e, a1: 0xdde8a63883332c63, a2: 0xefe9c7c28420723b, a3: 0x66e77985375e3623, a4: 0x2d12dc2e23788d2c, a5: 0xd3d4681686386cce, a6: 0x6c8, a7: 0x9f8, ra: 0xa78, s0: 0x7c8, s1: 0xa28, s2: 0x4f8, s3: 0x630, s4: 0x7e8, s5: 0x24d4dcfa6b033b6f, memory: {0x538: c785c30254347035, 0x688: bb4d5b4db6653500 5d1e75abccff3c4f, 0x7d8: b5b0b5f0aded12d9, 0x858: f31c7008344b17b6, 0x9d8: 8dc3e4158816e12f, 0xa50: 977c8cb93d9b80c8, 0xa70: 3d343ce943d6c5e4}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [a6, -7]
      c.movr a0, ->t
      c.sdi t#1, [a7, -4]
      c.movr a1, ->t
      c.sdi t#1, [ra, -1]
      c.movr a2, ->t
      c.sdi t#1, [s0, 2]
      c.movr a3, ->t
      c.sdi t#1, [s1, 5]
      c.movr a4, ->t
      c.sdi t#1, [s2, 8]
      c.movr a5, ->t
      c.sdi t#1, [s3, 11]
      c.movr s5, ->t
      c.sdi t#1, [s4, 14]
    expect: {t: [0x24d4dcfa6b033b6f, 0xd3d4681686386cce, 0x2d12dc2e23788d2c, 0x66e77985375e3623], memory: {0x538: 2c8d78232edc122d, 0x688: ce6c38861668d4d3 fdadcaf16611a755, 0x7d8: 3b722084c2c7e9ef, 0x858: 6f3b036bfadcd424, 0x9d8: 6ed7a77ba9f1f419, 0xa50: 23365e378579e766, 0xa70: 632c338338a6e8dd}}
  - name: turns 16 to 23
    given: {sp: 0xaa7d5f292b16bf3f, a0: 0x8d7818ec99e4cc3d, a1: 0x7fa28913e912db67, a2: 0x7d8b90cfa51a3d55, a3: 0x8413094db1387c05, a4: 0x6b9493edb608db43, a5: 0x85d93cc2da573141, a6: 0x5d380f2830d090fa, s5: 0x5b0, s6: 0x828, s7: 0xb18, s8: 0x970, x0: 0x850, x1: 0x830, x2: 0xa00, x3: 0x910, memory: {0x538: b36be270fca6a8c2, 0x7c8: 35c19ff5fafc97f5, 0x830: 2781d4fd0c9852d0 d997f3b5b3796ff0, 0x940: a5c28e00ff867c74, 0xa18: 2fc36460ccb11083, 0xad0: 0193ade8c34feed0}}
    run: |
      c.movr sp, ->t
      c.sdi t#1, [s5, -15]
      c.movr a0, ->t
      c.sdi t#1, [s6, -12]
      c.movr a1, ->t
      c.sdi t#1, [s7, -9]
      c.movr a2, ->t
      c.sdi t#1, [s8, -6]
      c.movr a3, ->t
      c.sdi t#1, [x0, -3]
      c.movr a4, ->t
      c.sdi t#1, [x1, 0]
      c.movr a5, ->t
      c.sdi t#1, [x2, 3]
      c.movr a6, ->t
      c.sdi t#1, [x3, 6]
    expect: {t: [0x5d380f2830d090fa, 0x85d93cc2da573141, 0x6b9493edb608db43, 0x8413094db1387c05], memory: {0x538: 3fbf162b295f7daa, 0x7c8: 3dcce499ec18788d, 0x830: 43db08b6ed93946b 057c38b14d091384, 0x940: fa90d030280f385d, 0xa18: 413157dac23cd985, 0xad0: 67db12e91389a27f}}
