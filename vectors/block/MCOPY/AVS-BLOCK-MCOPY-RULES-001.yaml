id: AVS-BLOCK-MCOPY-RULES-001
summary: "MCOPY: bystanders, every code, inside a bundle, routing, aliasing, threefold aliasing, nowhere"
instruction: MCOPY
origin: avs fill, with the model's results
run: MCOPY [a0, a1, a2]
expect: {memory: {0x600: a83055b9}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x600, a1: 0x407, a2: 4, memory: {0x407: a83055b97081, 0x600: b1b003c223e3}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xac9e969344f4aec8, GLOBAL_PTR: 0x25c999bfe7e56fa}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd73383e53efc5e75, ETEMP_ACR0: 0x253047b8ab16dace, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a5: 0x407, s3: 3, memory: {0x0: 4537ae4f1cc7, 0x407: 938170629f3b}}
    run: MCOPY [zero, a5, s3]
    expect: {memory: {0x0: 938170}}
  - name: turn 1
    given: {sp: 0x600, a6: 0x407, s4: 3, memory: {0x407: 548589dc69b5, 0x600: c7c801851650}}
    run: MCOPY [sp, a6, s4]
    expect: {memory: {0x600: 548589}}
  - name: turn 2
    given: {a0: 0x600, a7: 0x407, s5: 2, memory: {0x407: 9d6ceed2babc, 0x600: 924dea4aa9af}}
    run: MCOPY [a0, a7, s5]
    expect: {memory: {0x600: 9d6c}}
  - name: turn 3
    given: {a1: 0x600, ra: 0x407, s6: 2, memory: {0x407: d65daafbb443, 0x600: 566d48bdb8fb}}
    run: MCOPY [a1, ra, s6]
    expect: {memory: {0x600: d65d}}
  - name: turn 4
    given: {a2: 0x600, s0: 0x407, s7: 3, memory: {0x407: 1d3ead78bef5, 0x600: eecc40f78631}}
    run: MCOPY [a2, s0, s7]
    expect: {memory: {0x600: 1d3ead}}
  - name: turn 5
    given: {a3: 0x600, s1: 0x407, s8: 4, memory: {0x407: 258d43756db6, 0x600: aa59251666e1}}
    run: MCOPY [a3, s1, s8]
    expect: {memory: {0x600: 258d4375}}
  - name: turn 6
    given: {a4: 0x600, s2: 0x407, x0: 3, memory: {0x407: ce31b4a7ccda, 0x600: 5c2cede92293}}
    run: MCOPY [a4, s2, x0]
    expect: {memory: {0x600: ce31b4}}
  - name: turn 7
    given: {a5: 0x600, s3: 0x407, x1: 2, memory: {0x407: 6c77f82de094, 0x600: 1a6ecf9dddf3}}
    run: MCOPY [a5, s3, x1]
    expect: {memory: {0x600: 6c77}}
  - name: turn 8
    given: {a6: 0x600, s4: 0x407, x2: 4, memory: {0x407: 301576a4a0b7, 0x600: 35092e91951d}}
    run: MCOPY [a6, s4, x2]
    expect: {memory: {0x600: 301576a4}}
  - name: turn 9
    given: {a7: 0x600, s5: 0x407, x3: 4, memory: {0x407: b836cb01ee66, 0x600: f84223349d59}}
    run: MCOPY [a7, s5, x3]
    expect: {memory: {0x600: b836cb01}}
  - name: turn 10
    given: {a0: 4, ra: 0x600, s6: 0x407, memory: {0x407: d1dbe02513c6, 0x600: a0f4e378a42b}}
    run: MCOPY [ra, s6, a0]
    expect: {memory: {0x600: d1dbe025}}
  - name: turn 11
    given: {a0: 3, s0: 0x600, s7: 0x407, memory: {0x407: 421bb06bdb18, 0x600: 5135bccbfbea}}
    run: MCOPY [s0, s7, a0]
    expect: {memory: {0x600: 421bb0}}
  - name: turn 12
    given: {a0: 5, s1: 0x600, s8: 0x407, memory: {0x407: 6cb8fbd882d9, 0x600: a8da4c123cad}}
    run: MCOPY [s1, s8, a0]
    expect: {memory: {0x600: 6cb8fbd882}}
  - name: turn 13
    given: {a0: 2, s2: 0x600, x0: 0x407, memory: {0x407: 4ccbe5a49ab4, 0x600: 2cc5f828e68e}}
    run: MCOPY [s2, x0, a0]
    expect: {memory: {0x600: 4ccb}}
  - name: turn 14
    given: {a0: 4, s3: 0x600, x1: 0x407, memory: {0x407: a3bc2022b2fa, 0x600: 3094b61ac05a}}
    run: MCOPY [s3, x1, a0]
    expect: {memory: {0x600: a3bc2022}}
  - name: turn 15
    given: {a0: 5, s4: 0x600, x2: 0x407, memory: {0x407: d8feb1a36e24, 0x600: c5e054e44f9b}}
    run: MCOPY [s4, x2, a0]
    expect: {memory: {0x600: d8feb1a36e}}
  - name: turn 16
    given: {a0: 3, s5: 0x600, x3: 0x407, memory: {0x407: 4302363362d7, 0x600: 94057952a0ee}}
    run: MCOPY [s5, x3, a0]
    expect: {memory: {0x600: 430236}}
  - name: turn 17
    given: {a0: 0x407, a1: 5, s6: 0x600, memory: {0x407: 30348a014e75, 0x600: cbb730dca068}}
    run: MCOPY [s6, a0, a1]
    expect: {memory: {0x600: 30348a014e}}
  - name: turn 18
    given: {a0: 0x407, s7: 0x600, memory: {0x407: 7b2c4a43f89e, 0x600: ffd96c80ce79}}
    run: MCOPY [s7, a0, zero]
    expect: {}
  - name: turn 19
    given: {sp: 5, a0: 0x407, s8: 0x600, memory: {0x407: 16dc4597ddf0, 0x600: 2a5b50f62482}}
    run: MCOPY [s8, a0, sp]
    expect: {memory: {0x600: 16dc4597dd}}
  - name: turn 20
    given: {a0: 3, a1: 0x407, x0: 0x600, memory: {0x407: cfa7e9c54503, 0x600: c8949a89662a}}
    run: MCOPY [x0, a1, a0]
    expect: {memory: {0x600: cfa7e9}}
  - name: turn 21
    given: {a0: 0x407, a1: 3, x1: 0x600, memory: {0x407: 2e6c3bbe381f, 0x600: 88f09adb98cf}}
    run: MCOPY [x1, a0, a1]
    expect: {memory: {0x600: 2e6c3b}}
  - name: turn 22
    given: {a0: 0x407, a2: 2, x2: 0x600, memory: {0x407: 50216ba773b4, 0x600: 4620394ea2cb}}
    run: MCOPY [x2, a0, a2]
    expect: {memory: {0x600: 5021}}
  - name: turn 23
    given: {a0: 0x407, a3: 4, x3: 0x600, memory: {0x407: f6338fc7fb98, 0x600: 786dc28fce35}}
    run: MCOPY [x3, a0, a3]
    expect: {memory: {0x600: f6338fc7}}
  - name: turn 24
    given: {a0: 0x600, a1: 0x407, a4: 3, memory: {0x407: ae7a739b67ef, 0x600: 2690f5b95810}}
    run: MCOPY [a0, a1, a4]
    expect: {memory: {0x600: ae7a73}}
  - name: turn 25
    given: {a0: 0x600, a5: 3, memory: {0x0: 8c66b83e5c27, 0x600: 6944ee1b6448}}
    run: MCOPY [a0, zero, a5]
    expect: {memory: {0x600: 8c66b8}}
  - name: turn 26
    given: {sp: 0x407, a0: 0x600, a6: 4, memory: {0x407: 9ea4ad1755e1, 0x600: 1bc113999d43}}
    run: MCOPY [a0, sp, a6]
    expect: {memory: {0x600: 9ea4ad17}}
  - name: turn 27
    given: {a0: 0x407, a1: 0x600, a7: 3, memory: {0x407: 7d2bae486676, 0x600: a9e60da19c49}}
    run: MCOPY [a1, a0, a7]
    expect: {memory: {0x600: 7d2bae}}
  - name: turn 28
    given: {a0: 0x600, a1: 0x407, ra: 2, memory: {0x407: 4144ee2737c3, 0x600: 5d7daeff7307}}
    run: MCOPY [a0, a1, ra]
    expect: {memory: {0x600: 4144}}
  - name: turn 29
    given: {a0: 0x600, a2: 0x407, s0: 5, memory: {0x407: 977b140e109f, 0x600: 0376b810787a}}
    run: MCOPY [a0, a2, s0]
    expect: {memory: {0x600: 977b140e10}}
  - name: turn 30
    given: {a0: 0x600, a3: 0x407, s1: 5, memory: {0x407: 022d75795f46, 0x600: 6407d67fc902}}
    run: MCOPY [a0, a3, s1]
    expect: {memory: {0x600: 022d75795f}}
  - name: turn 31
    given: {a0: 0x600, a4: 0x407, s2: 5, memory: {0x407: 5d61b77a9573, 0x600: 92263e0fae11}}
    run: MCOPY [a0, a4, s2]
    expect: {memory: {0x600: 5d61b77a95}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc, a0: 0x600, a1: 0x407, a2: 3}
  cases:
  - name: in a header
    given: {memory: {0x407: 668a5130916f, 0x600: 5fb9a38856f1}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 668a51}}
  - name: in a body
    given: {tpc: 0xf8, memory: {0x407: af3a8f40d4e7, 0x600: 023d208c06fc}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: af3a8f}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a2: 4, memory: {0x407: e32ebccbbbf9, 0x600: d15b718727f3}}
    run: BSTART.SYS FALL; fence.i; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: e32ebccb}}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a2: 4, memory: {0x407: 5ce9d5bbe089, 0x600: 04e105d9191a}}
    run: BSTART COND, 0x480; setc.ne zero, zero; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 5ce9d5bb}}
  - name: in a bundle that is read
    given: {memory: {0x407: b68007603237, 0x600: 5b0f9ef263cb}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; lsrget 0, ->s8
    expect:
    - {s8: 0xfc, memory: {0x600: b68007}}
    - {fault: BundleControl, memory: {0x600: b68007}}
  - name: in a bundle that is stopped
    given: {a2: 2, memory: {0x407: 47286c0e4594, 0x600: 0d32716e545c}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; BSTOP
    expect:
    - {memory: {0x600: 4728}}
    - {fault: BundleControl, memory: {0x600: 4728}}
  - name: in a bundle that is followed
    given: {a2: 4, memory: {0x407: 7499715d5e5c, 0x600: 2ff30b4fe343}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; BSTART.STD FALL; BSTOP
    expect: {memory: {0x600: 7499715d}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {a0: 0x600, a1: 0x407, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {a2: 2, memory: {0x407: 97fd4970e861, 0x600: 6d7cb61b3720}}
    expect: {memory: {0x600: 97fd}}
  - name: full queues, U to T
    given: {a2: 4, memory: {0x407: 92bfebc28207, 0x600: 2f0734449a51}}
    expect: {memory: {0x600: 92bfebc2}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a0: 0x600}
  cases:
  - name: RegSrc0 is zero
    given: {a0: 0x407, a1: 5, memory: {0x0: a67b29b5989a, 0x407: 8a42e39f4cc4}}
    run: MCOPY [zero, a0, a1]
    expect: {memory: {0x0: 8a42e39f4c}}
  - name: RegSrc1 is zero
    given: {a1: 4, memory: {0x0: 0a2bacb72f39, 0x600: f97fea6fe48a}}
    run: MCOPY [a0, zero, a1]
    expect: {memory: {0x600: 0a2bacb7}}
  - name: RegSrc2 is zero
    given: {a1: 0x407, memory: {0x407: 718d1afa4cf5, 0x600: 04e2918fe882}}
    run: MCOPY [a0, a1, zero]
    expect: {}
