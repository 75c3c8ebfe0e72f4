id: PTO-AVS-SCALAR-HL-ORIW-SELECTORS-001
summary: "HL.ORIW: routing, own queue, aliasing, nowhere, every code"
instruction: HL.ORIW
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb89eefae2d98ddef], u: [28, 29, 30, 31]}
    run: hl.oriw t#4, -0x743f6f, ->u
    expect: {u: [0xffffffffff9bddff, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9f6738c7d03d0b58]}
    run: hl.oriw u#4, -0x43bc75, ->t
    expect: {t: [0xffffffffffbd4bdb, 24, 25, 26]}
  - name: U to U
    given: {u: [0x43ffaebf898c40e3]}
    run: hl.oriw u#1, -0x5cd595, ->u
    expect: {u: [0xffffffffffaf6aeb, 0x43ffaebf898c40e3]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x902e2cac2d3b305b]}
    run: "(hl.oriw t#1, -0x291f38, ->t)*2"
    expect: {t: [0xfffffffffffff0db, 0xfffffffffffff0db, 0x902e2cac2d3b305b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa7be3f701a0eb14]}
    run: hl.oriw t#4, 0x6b8273, ->t
    expect: {t: [0x1ebeb77, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa4fdf88a9a30f173]}
    run: "(hl.oriw u#1, 0x5d0d43, ->u)*2"
    expect: {u: [0xffffffff9a7dfd73, 0xffffffff9a7dfd73, 0xa4fdf88a9a30f173]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x292922c9ee0e1a47]}
    run: hl.oriw u#4, 0x59d0db, ->u
    expect: {u: [0xffffffffee5fdadf, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x654387b60e261057}
    run: hl.oriw x3, 0xa7f6b, ->x3
    expect: {x3: 0xe2e7f7f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.oriw zero, 0x46fce7, ->a0
    expect: {a0: 0x46fce7}
  - name: RegDst is zero
    given: {a0: 0xc8a8bb3dc3dbdff4}
    run: hl.oriw a0, 0x7ea3, ->zero
  - name: discard codes
    given: {a0: 0xc35738d05ebcc5a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.oriw a0, 0x206685, ->discard28
      hl.oriw a0, 0x206685, ->discard27
      hl.oriw a0, 0x206685, ->discard25
      hl.oriw a0, 0x206685, ->discard24
      hl.oriw a0, 0x206685, ->discard26
      hl.oriw a0, 0x206685, ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xdcc2c5c2cd3c6b87, a0: 0x60c272768de2f207, a1: 0x9e98524fc2198176, a2: 0x739ef377e2306dfd, a3: 0x2860355145480348, a4: 0x650175f987abe1c6, a5: 0xd85a199553edac17, a6: 0xe5fbef0ac69c63ff, a7: 0xadeff663eb67fe60, ra: 0x4f58970e415dea52, s0: 0xd2a108f4b085ca3f}
    run: |
      hl.oriw sp, 0x60943b, ->s2
      hl.oriw a0, 0, ->s3
      hl.oriw a1, 1, ->s4
      hl.oriw a2, -1, ->s5
      hl.oriw a3, 0x7fffff, ->s6
      hl.oriw a4, -0x800000, ->s7
      hl.oriw a5, -0x5da545, ->s8
      hl.oriw a6, -0x77d5e7, ->x0
      hl.oriw a7, -0xedd52, ->x1
      hl.oriw ra, 0x2eb709, ->x2
      hl.oriw s0, 0x7ee32e, ->x3
    expect: {s2: 0xffffffffcd7cffbf, s3: 0xffffffff8de2f207, s4: 0xffffffffc2198177, s5: -1, s6: 0x457fffff, s7: 0xffffffffffabe1c6, s8: 0xffffffffffeffebf, x0: 0xffffffffff9c6bff, x1: 0xfffffffffff7feee, x2: 0x417fff5b, x3: 0xffffffffb0ffeb3f}
  - name: turns 11 to 21
    given: {s1: 0x2f1bf939b58ca218, s2: 0x167ea7a2d38ab9d4, s3: 0xf4b46c7b6011ac0b, s4: 0x97872e7ed46c9eab, s5: 0xdc98567d2d337ca1, s6: 0x7c0b1a245542dd17, s7: 0xb5e6babf66e3cf16, s8: 0x636459af00d70526, x0: 0xdf6e271bff7e7050, x1: 0xa3027492416eacf5, x2: 0x8fc1ccd83d61b76d}
    run: |
      hl.oriw s1, 0x46a614, ->sp
      hl.oriw s2, 0x75044f, ->a0
      hl.oriw s3, -0x6320f1, ->a1
      hl.oriw s4, -0x3764aa, ->a2
      hl.oriw s5, -0x2b8e01, ->a3
      hl.oriw s6, 0x3bbc20, ->a4
      hl.oriw s7, 0x5ef48e, ->a5
      hl.oriw s8, 0xda803, ->a6
      hl.oriw x0, 0x33089c, ->a7
      hl.oriw x1, -0x791a32, ->ra
      hl.oriw x2, 0x151d70, ->s0
    expect: {sp: 0xffffffffb5cea61c, a0: 0xffffffffd3ffbddf, a1: 0xffffffffff9dff0f, a2: 0xffffffffffec9fff, a3: 0xfffffffffff77dff, a4: 0x557bfd37, a5: 0x66ffff9e, a6: 0xdfad27, a7: 0xffffffffff7f78dc, ra: 0xffffffffffeeedff, s0: 0x3d75bf7d}
  - name: turns 22 to 31
    given: {sp: 0x6c6773dfa62ceec1, x3: 0x593dbaf230eac452, t: [0xfdacb91ccbb21321, 0xea3fe69fd62284f8, 0x87ba665fd1448a9f, 0x8cd1d44ce5665a6], u: [0x4a01c894f034d633, 0x939f465f8c36ef93, 0x68b12cc1ed32cf9b, 0xe8a1152e853533f2]}
    run: |
      hl.oriw x3, 0xe0cc1, ->s1
      hl.oriw sp, -0x8e311, ->s2
      hl.oriw t#1, 0x51e684, ->s3
      hl.oriw t#2, 0x7de22f, ->s4
      hl.oriw t#3, 0x23f513, ->s5
      hl.oriw t#4, 0x62d1f, ->s6
      hl.oriw u#1, -0x431017, ->s7
      hl.oriw u#2, 0x25a3ea, ->s8
      hl.oriw u#3, 0x441a87, ->x0
      hl.oriw u#4, -0x3836e2, ->x1
    expect: {s1: 0x30eeccd3, s2: 0xfffffffffffffeef, s3: 0xffffffffcbf3f7a5, s4: 0xffffffffd67fe6ff, s5: 0xffffffffd167ff9f, s6: 0xffffffffce566dbf, s7: 0xffffffffffbcfffb, s8: 0xffffffff8c37effb, x0: 0xffffffffed76df9f, x1: 0xfffffffffff7fbfe}
