id: AVS-PROGRAM-HABITS-001
summary: "PROGRAM: loop exits, broken habits, strides"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 1, a1: 13, a2: 0x400}
cases:
- rule: The trip after a loop's last has no effect
  given: {a1: 4, a4: 0x1235}
  cases:
  - name: a sum, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; add a3, a0<<4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 5, a3: 96}
  - name: a sum, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; add a3, a0<<4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 13, a3: 0x420}
  - name: a sum, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; add a3, a0<<4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 39, a3: 0x2bf0}
  - name: a quotient, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; div a4, a0, ->t; add a3, t#1, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11c, a0: 5, a3: 0x2160, t: [0x611, 0x91a, 0x1235]}
  - name: a quotient, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; div a4, a0, ->t; add a3, t#1, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11c, a0: 13, a3: 0x36f6, t: [0x1a7, 0x1d2, 0x205, 0x246]}
  - name: a quotient, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; div a4, a0, ->t; add a3, t#1, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11c, a0: 39, a3: 0x4c6d, t: [125, 0x81, 0x85, 0x89]}
  - name: a load, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; lbu [a2, a0], ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 5, a3: 0x84}
  - name: a load, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; lbu [a2, a0], ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 13, a3: 0x8c}
  - name: a load, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; lbu [a2, a0], ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 39, a3: 0xa6}
  - name: a store, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; sb a4, [a2, a0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 5, memory: {0x401: 353535}}
  - name: a store, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; sb a4, [a2, a0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 13, memory: {0x401: 3535353535353535 353535}}
  - name: a store, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; sb a4, [a2, a0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 39, memory: {0x401: (35)*37}}
  - name: a store to one place, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; sdi a0, [a2, 0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 5, memory: {0x400: 030000000000}}
  - name: a store to one place, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; sdi a0, [a2, 0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 13, memory: {0x400: 0b00000000000000}}
  - name: a store to one place, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; sdi a0, [a2, 0]; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 39, memory: {0x400: 2500000000000000}}
  - name: an atomic, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; ld.add [a2], a4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 5, a3: 0x86858483a6eb, memory: {0x400: 20b9}}
  - name: an atomic, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; ld.add [a2], a4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 13, a3: 0x8887868584843893, memory: {0x400: c84a84}}
  - name: an atomic, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; ld.add [a2], a4, ->a3; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x118, a0: 39, a3: 0x88878685848611f5, memory: {0x400: 2a2486}}
  - name: a new base, 3 times
    given: {memory: {0x400: 818283848586}}
    run: "(C.BSTART COND, 0; hl.sbi.po a4, [a2, 1], ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*3; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11a, a0: 5, a2: 0x403, memory: {0x400: 353535}}
  - name: a new base, 11 times
    given: {a1: 12, memory: {0x400: 8182838485868788 898a8b8c8d8e}}
    run: "(C.BSTART COND, 0; hl.sbi.po a4, [a2, 1], ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11a, a0: 13, a2: 0x40b, memory: {0x400: 3535353535353535 353535}}
  - name: a new base, 37 times
    given: {a1: 38, memory: {0x400: 8182838485868788 898a8b8c8d8e8f90 9192939495969798 999a9b9c9d9e9fa0 a1a2a3a4a5a6a7a8}}
    run: "(C.BSTART COND, 0; hl.sbi.po a4, [a2, 1], ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*37; C.BSTART.STD FALL; addi a0, 1, ->a0; C.BSTOP"
    expect: {tpc: 0x11a, a0: 39, a2: 0x425, memory: {0x400: (35)*37}}
- rule: A transfer that has always gone one way goes the other, and the usual path has no effect
  given: {a4: 0x1235, a5: 11, memory: {0x400: 8182838485868788 898a8b8c8d8e8f}}
  cases:
  - name: a sum is skipped once by a condition
    run: |
      (C.BSTART COND, 8; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; add a3, a0<<4, ->a3; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      add a3, a0<<4, ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0x430}
  - name: a sum is reached once by a condition
    run: |
      (C.BSTART COND, 8; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      add a3, a0<<4, ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0xb0}
  - name: a sum is skipped by every other condition
    run: |
      (C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; add a3, a0<<4, ->a3; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x120, a0: 13, a3: 0x2a0, t: [0, 1, 0, 1]}
  - name: a sum is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 15, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; add a3, a0<<4, ->a3; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      add a3, a0<<4, ->a3
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x132, a0: 13, a3: 0x430, a6: 0x11e, a7: 0x126, ra: 0x126, t: [0x11e, 0, 0x126, 1]}
  - name: a quotient is skipped once by a condition
    run: |
      (C.BSTART COND, 10; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; div a4, a0, ->t; add a3, t#1, ->a3; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 10
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -10
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 10
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a0, ->t
      add a3, t#1, ->a3
      C.BSTOP
      C.BSTART COND, -10
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x120, a0: 13, a3: 0x36d3, t: [0x184, 0x1d2, 0x205, 0x246]}
  - name: a quotient is reached once by a condition
    run: |
      (C.BSTART COND, 10; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 10
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a0, ->t
      add a3, t#1, ->a3
      C.BSTOP
      C.BSTART COND, -10
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 10
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -10
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x120, a0: 13, a3: 0x1a7, t: [0x1a7]}
  - name: a quotient is skipped by every other condition
    run: |
      (C.BSTART COND, 12; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -12; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 12; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; div a4, a0, ->t; add a3, t#1, ->a3; C.BSTOP; C.BSTART COND, -12; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x124, a0: 13, a3: 0x164b, t: [0x184, 0, 1, 0x1d2]}
  - name: a quotient is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 17, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; div a4, a0, ->t; add a3, t#1, ->a3; C.BSTOP; C.BSTART COND, -13; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -13
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      div a4, a0, ->t
      add a3, t#1, ->a3
      C.BSTOP
      C.BSTART COND, -13
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x136, a0: 13, a3: 0x36d3, a6: 0x11e, a7: 0x12a, ra: 0x12a, t: [0x184, 0x11e, 0, 0x12a]}
  - name: a load is skipped once by a condition
    run: |
      (C.BSTART COND, 8; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; lbu [a2, a0], ->a3; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a2, a0], ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0x8d}
  - name: a load is reached once by a condition
    run: |
      (C.BSTART COND, 8; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a2, a0], ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0x8c}
  - name: a load is skipped by every other condition
    run: |
      (C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; lbu [a2, a0], ->a3; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x120, a0: 13, a3: 0x8d, t: [0, 1, 0, 1]}
  - name: a load is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 15, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; lbu [a2, a0], ->a3; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a2, a0], ->a3
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x132, a0: 13, a3: 0x8d, a6: 0x11e, a7: 0x126, ra: 0x126, t: [0x11e, 0, 0x126, 1]}
  - name: a store is skipped once by a condition
    run: |
      (C.BSTART COND, 8; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; sb a4, [a2, a0]; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      sb a4, [a2, a0]
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, memory: {0x401: 3535353535353535 35358c35}}
  - name: a store is reached once by a condition
    run: |
      (C.BSTART COND, 8; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      sb a4, [a2, a0]
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, memory: {0x40b: 35}}
  - name: a store is skipped by every other condition
    run: |
      (C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; sb a4, [a2, a0]; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x120, a0: 13, t: [0, 1, 0, 1], memory: {0x402: 358435863588358a 358c35}}
  - name: a store is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 15, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; sb a4, [a2, a0]; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      sb a4, [a2, a0]
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x132, a0: 13, a6: 0x11e, a7: 0x126, ra: 0x126, t: [0x11e, 0, 0x126, 1], memory: {0x401: 3535353535353535 35358c35}}
  - name: a store to one place is skipped once by a condition
    run: |
      (C.BSTART COND, 8; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; sdi a0, [a2, 0]; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      sdi a0, [a2, 0]
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, memory: {0x400: 0c00000000000000}}
  - name: a store to one place is reached once by a condition
    run: |
      (C.BSTART COND, 8; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      sdi a0, [a2, 0]
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, memory: {0x400: 0b00000000000000}}
  - name: a store to one place is skipped by every other condition
    run: |
      (C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; sdi a0, [a2, 0]; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x120, a0: 13, t: [0, 1, 0, 1], memory: {0x400: 0c00000000000000}}
  - name: a store to one place is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 15, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; sdi a0, [a2, 0]; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      sdi a0, [a2, 0]
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x132, a0: 13, a6: 0x11e, a7: 0x126, ra: 0x126, t: [0x11e, 0, 0x126, 1], memory: {0x400: 0c00000000000000}}
  - name: an atomic is skipped once by a condition
    run: |
      (C.BSTART COND, 8; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; ld.add [a2], a4, ->a3; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a2], a4, ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0x8887868584843893, memory: {0x400: c84a84}}
  - name: an atomic is reached once by a condition
    run: |
      (C.BSTART COND, 8; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -8; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a2], a4, ->a3
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 8
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -8
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11c, a0: 13, a3: 0x8887868584838281, memory: {0x400: b694}}
  - name: an atomic is skipped by every other condition
    run: |
      (C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 10; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; ld.add [a2], a4, ->a3; C.BSTOP; C.BSTART COND, -10; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x120, a0: 13, a3: 0x888786858483dd8a, t: [0, 1, 0, 1], memory: {0x400: bfef}}
  - name: an atomic is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 15, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; ld.add [a2], a4, ->a3; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      ld.add [a2], a4, ->a3
      C.BSTOP
      C.BSTART COND, -11
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x132, a0: 13, a3: 0x8887868584843893, a6: 0x11e, a7: 0x126, ra: 0x126, t: [0x11e, 0, 0x126, 1], memory: {0x400: c84a84}}
  - name: a new base is skipped once by a condition
    run: |
      (C.BSTART COND, 9; setc.eq a0, a5; C.BSTOP; C.BSTART.STD FALL; hl.sbi.po a4, [a2, 1], ->a2; C.BSTOP; C.BSTART COND, -9; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 9
      setc.eq a0, a5
      C.BSTOP
      C.BSTART COND, -9
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 9
      setc.eq a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      hl.sbi.po a4, [a2, 1], ->a2
      C.BSTOP
      C.BSTART COND, -9
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11e, a0: 13, a2: 0x40b, memory: {0x400: 3535353535353535 353535}}
  - name: a new base is reached once by a condition
    run: |
      (C.BSTART COND, 9; setc.ne a0, a5; C.BSTOP; C.BSTART COND, -9; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10
      C.BSTART COND, 9
      setc.ne a0, a5
      C.BSTOP
      C.BSTART.STD FALL
      hl.sbi.po a4, [a2, 1], ->a2
      C.BSTOP
      C.BSTART COND, -9
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART COND, 9
      setc.ne a0, a5
      C.BSTOP
      C.BSTART COND, -9
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x11e, a0: 13, a2: 0x401, memory: {0x400: 35}}
  - name: a new base is skipped by every other condition
    run: |
      (C.BSTART COND, 11; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP; C.BSTART COND, 11; andi a0, 1, ->t; setc.ne t#1, zero; C.BSTOP; C.BSTART.STD FALL; hl.sbi.po a4, [a2, 1], ->a2; C.BSTOP; C.BSTART COND, -11; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*6
    expect: {tpc: 0x122, a0: 13, a2: 0x406, t: [0, 1, 0, 1], memory: {0x400: 353535353535}}
  - name: a new base is skipped once by a new target
    run: |
      C.BSTART.STD FALL
      setret 14, ->ra
      c.movr ra, ->a6
      setret 16, ->ra
      c.movr ra, ->a7
      (C.BSTOP; C.BSTART DIRECT, 7; cmp.eq a0, a5, ->t; csel t#1, a7, a6, ->t; c.setc.tgt t#1; C.BSTOP; C.BSTART.STD FALL; hl.sbi.po a4, [a2, 1], ->a2; C.BSTOP; C.BSTART COND, -12; addi a0, 1, ->a0; setc.ne a0, a1)*10
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART COND, -12
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
      C.BSTART DIRECT, 7
      cmp.eq a0, a5, ->t
      csel t#1, a7, a6, ->t
      c.setc.tgt t#1
      C.BSTOP
      C.BSTART.STD FALL
      hl.sbi.po a4, [a2, 1], ->a2
      C.BSTOP
      C.BSTART COND, -12
      addi a0, 1, ->a0
      setc.ne a0, a1
      C.BSTOP
    expect: {tpc: 0x134, a0: 13, a2: 0x40b, a6: 0x11e, a7: 0x128, ra: 0x128, t: [0x11e, 0, 0x128, 1], memory: {0x400: 3535353535353535 353535}}
- rule: A load that follows a stride sees a write that came after it could be foreseen
  given: {a1: 11}
  cases:
  - name: a store 1 ahead of loads 8 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 1]; addi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x11e, a0: 11, a2: 0x450, a3: 55, t: [45, 36, 28, 21], memory: {0x408: 0100000000000000 0300000000000000 0600000000000000 0a00000000000000 0f00000000000000 1500000000000000 1c00000000000000 2400000000000000 2d00000000000000 37}}
  - name: an atomic 1 ahead of loads 8 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.addi a2, 8, ->t; sd.add [t#1], a3; addi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x122, a0: 11, a2: 0x450, a3: 55, t: [0x450, 45, 0x448, 36], memory: {0x408: 0100000000000000 0300000000000000 0600000000000000 0a00000000000000 0f00000000000000 1500000000000000 1c00000000000000 2400000000000000 2d00000000000000 37}}
  - name: a store 2 ahead of loads 8 apart
    given: {a1: 12}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 2]; addi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11"
    expect: {tpc: 0x11e, a0: 12, a2: 0x458, a3: 36, t: [25, 20, 16, 12], memory: {0x410: 0100000000000000 0200000000000000 0400000000000000 0600000000000000 0900000000000000 0c00000000000000 1000000000000000 1400000000000000 1900000000000000 1e00000000000000 24}}
  - name: a store 4 ahead of loads 8 apart
    given: {a1: 14}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 4]; addi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*13"
    expect: {tpc: 0x11e, a0: 14, a2: 0x468, a3: 28, t: [15, 12, 10, 8], memory: {0x420: 0100000000000000 0200000000000000 0300000000000000 0400000000000000 0600000000000000 0800000000000000 0a00000000000000 0c00000000000000 0f00000000000000 1200000000000000 1500000000000000 1800000000000000 1c}}
  - name: a store 8 ahead of loads 8 apart
    given: {a1: 18}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 8]; addi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*17"
    expect: {tpc: 0x11e, a0: 18, a2: 0x488, a3: 27, t: [10, 8, 7, 6], memory: {0x440: 0100000000000000 0200000000000000 0300000000000000 0400000000000000 0500000000000000 0600000000000000 0700000000000000 0800000000000000 0a00000000000000 0c00000000000000 0e00000000000000 1000000000000000 1200000000000000 1400000000000000 1600000000000000 1800000000000000 1b}}
  - name: a store 1 ahead of loads -8 apart
    given: {a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -1]; subi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x11e, a0: 11, a2: 0xfa8, a3: 55, t: [45, 36, 28, 21], memory: {0xfa8: 3700000000000000 2d00000000000000 2400000000000000 1c00000000000000 1500000000000000 0f00000000000000 0a00000000000000 0600000000000000 0300000000000000 01}}
  - name: a store 2 ahead of loads -8 apart
    given: {a1: 12, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -2]; subi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11"
    expect: {tpc: 0x11e, a0: 12, a2: 0xfa0, a3: 36, t: [25, 20, 16, 12], memory: {0xf98: 2400000000000000 1e00000000000000 1900000000000000 1400000000000000 1000000000000000 0c00000000000000 0900000000000000 0600000000000000 0400000000000000 0200000000000000 01}}
  - name: a store 4 ahead of loads -8 apart
    given: {a1: 14, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -4]; subi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*13"
    expect: {tpc: 0x11e, a0: 14, a2: 0xf90, a3: 28, t: [15, 12, 10, 8], memory: {0xf78: 1c00000000000000 1800000000000000 1500000000000000 1200000000000000 0f00000000000000 0c00000000000000 0a00000000000000 0800000000000000 0600000000000000 0400000000000000 0300000000000000 0200000000000000 01}}
  - name: a store 8 ahead of loads -8 apart
    given: {a1: 18, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -8]; subi a2, 8, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*17"
    expect: {tpc: 0x11e, a0: 18, a2: 0xf70, a3: 27, t: [10, 8, 7, 6], memory: {0xf38: 1b00000000000000 1800000000000000 1600000000000000 1400000000000000 1200000000000000 1000000000000000 0e00000000000000 0c00000000000000 0a00000000000000 0800000000000000 0700000000000000 0600000000000000 0500000000000000 0400000000000000 0300000000000000 0200000000000000 01}}
  - name: a store 1 ahead of loads 24 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 3]; addi a2, 24, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x11e, a0: 11, a2: 0x4f0, a3: 55, t: [45, 36, 28, 21], memory: {0x418: 01, 0x430: 03, 0x448: 06, 0x460: 0a, 0x478: 0f, 0x490: 15, 0x4a8: 1c, 0x4c0: 24, 0x4d8: 2d, 0x4f0: 37}}
  - name: an atomic 1 ahead of loads 24 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.addi a2, 24, ->t; sd.add [t#1], a3; addi a2, 24, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x122, a0: 11, a2: 0x4f0, a3: 55, t: [0x4f0, 45, 0x4d8, 36], memory: {0x418: 01, 0x430: 03, 0x448: 06, 0x460: 0a, 0x478: 0f, 0x490: 15, 0x4a8: 1c, 0x4c0: 24, 0x4d8: 2d, 0x4f0: 37}}
  - name: a store 2 ahead of loads 24 apart
    given: {a1: 12}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 6]; addi a2, 24, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11"
    expect: {tpc: 0x11e, a0: 12, a2: 0x508, a3: 36, t: [25, 20, 16, 12], memory: {0x430: 01, 0x448: 02, 0x460: 04, 0x478: 06, 0x490: 09, 0x4a8: 0c, 0x4c0: 10, 0x4d8: 14, 0x4f0: 19, 0x508: 1e, 0x520: 24}}
  - name: a store 4 ahead of loads 24 apart
    given: {a1: 14}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 12]; addi a2, 24, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*13"
    expect: {tpc: 0x11e, a0: 14, a2: 0x538, a3: 28, t: [15, 12, 10, 8], memory: {0x460: 01, 0x478: 02, 0x490: 03, 0x4a8: 04, 0x4c0: 06, 0x4d8: 08, 0x4f0: 0a, 0x508: 0c, 0x520: 0f, 0x538: 12, 0x550: 15, 0x568: 18, 0x580: 1c}}
  - name: a store 8 ahead of loads 24 apart
    given: {a1: 18}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 24]; addi a2, 24, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*17"
    expect: {tpc: 0x11e, a0: 18, a2: 0x598, a3: 27, t: [10, 8, 7, 6], memory: {0x4c0: 01, 0x4d8: 02, 0x4f0: 03, 0x508: 04, 0x520: 05, 0x538: 06, 0x550: 07, 0x568: 08, 0x580: 0a, 0x598: 0c, 0x5b0: 0e, 0x5c8: 10, 0x5e0: 12, 0x5f8: 14, 0x610: 16, 0x628: 18, 0x640: 1b}}
  - name: a store 1 ahead of loads 64 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 8]; addi a2, 64, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x11e, a0: 11, a2: 0x680, a3: 55, t: [45, 36, 28, 21], memory: {0x440: 01, 0x480: 03, 0x4c0: 06, 0x500: 0a, 0x540: 0f, 0x580: 15, 0x5c0: 1c, 0x600: 24, 0x640: 2d, 0x680: 37}}
  - name: an atomic 1 ahead of loads 64 apart
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.addi a2, 64, ->t; sd.add [t#1], a3; addi a2, 64, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x122, a0: 11, a2: 0x680, a3: 55, t: [0x680, 45, 0x640, 36], memory: {0x440: 01, 0x480: 03, 0x4c0: 06, 0x500: 0a, 0x540: 0f, 0x580: 15, 0x5c0: 1c, 0x600: 24, 0x640: 2d, 0x680: 37}}
  - name: a store 2 ahead of loads 64 apart
    given: {a1: 12}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 16]; addi a2, 64, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11"
    expect: {tpc: 0x11e, a0: 12, a2: 0x6c0, a3: 36, t: [25, 20, 16, 12], memory: {0x480: 01, 0x4c0: 02, 0x500: 04, 0x540: 06, 0x580: 09, 0x5c0: 0c, 0x600: 10, 0x640: 14, 0x680: 19, 0x6c0: 1e, 0x700: 24}}
  - name: a store 4 ahead of loads 64 apart
    given: {a1: 14}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 32]; addi a2, 64, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*13"
    expect: {tpc: 0x11e, a0: 14, a2: 0x740, a3: 28, t: [15, 12, 10, 8], memory: {0x500: 01, 0x540: 02, 0x580: 03, 0x5c0: 04, 0x600: 06, 0x640: 08, 0x680: 0a, 0x6c0: 0c, 0x700: 0f, 0x740: 12, 0x780: 15, 0x7c0: 18, 0x800: 1c}}
  - name: a store 8 ahead of loads 64 apart
    given: {a1: 18}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, 64]; addi a2, 64, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*17"
    expect: {tpc: 0x11e, a0: 18, a2: 0x840, a3: 27, t: [10, 8, 7, 6], memory: {0x600: 01, 0x640: 02, 0x680: 03, 0x6c0: 04, 0x700: 05, 0x740: 06, 0x780: 07, 0x7c0: 08, 0x800: 0a, 0x840: 0c, 0x880: 0e, 0x8c0: 10, 0x900: 12, 0x940: 14, 0x980: 16, 0x9c0: 18, 0xa00: 1b}}
  - name: a store 1 ahead of loads -128 apart
    given: {a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -16]; subi a2, 128, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*10"
    expect: {tpc: 0x11e, a0: 11, a2: 0xaf8, a3: 55, t: [45, 36, 28, 21], memory: {0xaf8: 37, 0xb78: 2d, 0xbf8: 24, 0xc78: 1c, 0xcf8: 15, 0xd78: 0f, 0xdf8: 0a, 0xe78: 06, 0xef8: 03, 0xf78: 01}}
  - name: a store 2 ahead of loads -128 apart
    given: {a1: 12, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -32]; subi a2, 128, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*11"
    expect: {tpc: 0x11e, a0: 12, a2: 0xa78, a3: 36, t: [25, 20, 16, 12], memory: {0x9f8: 24, 0xa78: 1e, 0xaf8: 19, 0xb78: 14, 0xbf8: 10, 0xc78: 0c, 0xcf8: 09, 0xd78: 06, 0xdf8: 04, 0xe78: 02, 0xef8: 01}}
  - name: a store 4 ahead of loads -128 apart
    given: {a1: 14, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -64]; subi a2, 128, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*13"
    expect: {tpc: 0x11e, a0: 14, a2: 0x978, a3: 28, t: [15, 12, 10, 8], memory: {0x7f8: 1c, 0x878: 18, 0x8f8: 15, 0x978: 12, 0x9f8: 0f, 0xa78: 0c, 0xaf8: 0a, 0xb78: 08, 0xbf8: 06, 0xc78: 04, 0xcf8: 03, 0xd78: 02, 0xdf8: 01}}
  - name: a store 8 ahead of loads -128 apart
    given: {a1: 18, a2: 0xff8}
    run: "(C.BSTART COND, 0; ldi [a2, 0], ->t; add t#1, a0, ->a3; hl.sdi a3, [a2, -128]; subi a2, 128, ->a2; addi a0, 1, ->a0; setc.ne a0, a1; C.BSTOP)*17"
    expect: {tpc: 0x11e, a0: 18, a2: 0x778, a3: 27, t: [10, 8, 7, 6], memory: {0x3f8: 1b, 0x478: 18, 0x4f8: 16, 0x578: 14, 0x5f8: 12, 0x678: 10, 0x6f8: 0e, 0x778: 0c, 0x7f8: 0a, 0x878: 08, 0x8f8: 07, 0x978: 06, 0x9f8: 05, 0xa78: 04, 0xaf8: 03, 0xb78: 02, 0xbf8: 01}}
