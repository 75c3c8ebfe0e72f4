id: PTO-AVS-AGU-LW-BOUND-001
summary: "LW: offsets, crossings, last places"
instruction: LW
origin: avs fill, with the model's results
given: {a2: -91}
run: lw [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xe54c4e86778c10a8, a0: 0x1ab3b1798873f644, a2: 0x6dc3ba689c7e0c9b, a3: 0x923c45976381f7f1, a5: 0x594d5158800008ac, a6: 0xa556aa214d655d4f, ra: 0xe8072ead2690978, s0: 0x86f17f8d152d97, s2: 0x501431f2, s3: 0x2aaa00d7afebd42e, s5: 0xffffffffa36e112f, s6: 0xb0eb57f75c91f475, s8: 0xd14b648780000644, x0: 0xe00ea2555d6936f1, memory: {0x48c: 2174feab, 0x5a4: 59f15838, 0x620: d9b72519, 0x644: eb3fbe8f, 0x6ec: 91935065, 0x8ac: a7e6079c, 0x978: 41cd0da4}}
    run: lw [sp, a0], ->a1; lw [a2, a3], ->a4; lw [a5, a6<<31], ->a7; lw [ra, s0<<16], ->s1; lw [s2, s3.sw], ->s4; lw [s5, s6.sw], ->s7; lw [s8, x0.sw<<31], ->x1
    expect: {a1: 0x65509391, a4: 0xffffffffabfe7421, a7: 0xffffffff9c07e6a7, s1: 0xffffffffa40dcd41, s4: 0x1925b7d9, s7: 0x3858f159, x1: 0xffffffff8fbe3feb}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x4846e2300af8, a0: 0x40290dd7b7b91dd0, a2: 0xffffffff5cb45806, a3: 0xc22d3fda34badb2, a5: 0xffffffff848949d7, a6: 0x9d62d33b7b76bb65, ra: 0xcf4aaea200000acc, s0: 0x953f9c1b616aa2bc, s2: 0xffff628d3edb04d8, s3: 0x581da8b79d72c125, s5: 0x7098e60db1e3ae8c, s6: 0x7098e60db1e3a6b0, s8: 0xff755c8d6ec676d4, x0: 0xff755c8d6ec6707c, memory: {0x4d8: e79d6eab, 0x53c: 4fec3633, 0x5b8: 25987760, 0x658: df5248ce, 0x7dc: b5b9c3d4, 0xacc: b70ec782, 0xaf8: 2d0c049a}}
    run: |
      lw [sp, a0.sw<<16], ->a1
      lw [a2, a3.uw], ->a4
      lw [a5, a6.uw], ->a7
      lw [ra, s0.uw<<31], ->s1
      lw [s2, s3.uw<<16], ->s4
      lw [s5, s6.neg], ->s7
      lw [s8, x0.neg], ->x1
    expect: {a1: 0xffffffff9a040c2d, a4: 0x60779825, a7: 0x3336ec4f, s1: 0xffffffff82c70eb7, s4: 0xffffffffab6e9de7, s7: 0xffffffffd4c3b9b5, x1: 0xffffffffce4852df}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xbc9e727d8000065c, a0: 0xdbe665c3793ce4fb, a2: 0xaa8d9620349d0780, a3: 0xa0daa8d9620349d, memory: {0x65c: d92d8ff2, 0x780: 9f08d864}}
    run: lw [sp, a0.neg<<31], ->a1; lw [a2, a3.neg<<16], ->a4
    expect: {a1: 0xfffffffff28f2dd9, a4: 0x64d8089f}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 8fb4ee45}}
    expect: {a2: 0x45eeb48f}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa7c: dde370c7}}
    expect: {a2: 0xffffffffc770e3dd}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 1bd2e7df}}
    expect: {a2: 0xffffffffdfe7d21b}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xeffc: 4d433125}}
    expect: {a2: 0x2531434d}
  - name: up past the top
    given: {a0: -4, a1: 8, memory: {0x4: 0f417e93}}
    expect: {a2: 0xffffffff937e410f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffb, a1: 1, memory: {0xffc: 81939163}}
    expect: {a2: 0x63919381}
  - name: the end of an application's memory
    given: {a0: 0xc09, a1: -13, ring: 4, memory: {0xbfc: 01bea8c4}}
    expect: {a2: 0xffffffffc4a8be01}
