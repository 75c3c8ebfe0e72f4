id: AVS-PROGRAM-WRONG-PATH-001
summary: "PROGRAM: wrong path, before a transfer, before a floating stop"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {tpc: 0x18e, a0: 2, x3: 3}
cases:
- rule: The words that follow a taken transfer have no effect
  cases:
  - name: a sum lies 1 behind J
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3}
  - name: a sum lies 2 behind J
    given: {a0: 1, a1: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; addi a1, 1, ->a1; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, x3: 3}
  - name: a sum lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi a3, 1, ->a3
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a3: 2, x3: 3}
  - name: a sum lies 1 behind JR
    given: {a0: 1, a1: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; j -6; addi x3, 1, ->x3; jr a1, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3}
  - name: a sum lies 2 behind JR
    given: {a0: 1, a1: 1, a2: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; addi a1, 1, ->a1; j -8; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, x3: 3}
  - name: a sum lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi a3, 1, ->a3
      j -12
      addi x3, 1, ->x3
      jr a4, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a3: 2, x3: 3}
  - name: a sum lies 1 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
  - name: a sum lies 2 behind a direct bundle
    given: {a0: 1, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, x3: 3}
  - name: a sum lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi a3, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 2, x3: 3}
  - name: a sum lies 1 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
  - name: a sum lies 2 behind a condition
    given: {a0: 1, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, x3: 3}
  - name: a sum lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi a3, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 2, x3: 3}
  - name: a sum lies 1 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
  - name: a sum lies 2 behind a new target
    given: {a0: 1, a1: 1, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, x3: 3}
  - name: a sum lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 1, a4: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi a3, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 2, x3: 3}
  - name: a product lies 1 behind J
    given: {a0: 3, a1: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; mul x3, a0, ->a1; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 3, x3: 3}
  - name: a product lies 2 behind J
    given: {a0: 1, a1: 3, a2: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; mul x3, a1, ->a2; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 3, x3: 3}
  - name: a product lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 3, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      mul x3, a3, ->a4
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 3, x3: 3}
  - name: a product lies 1 behind JR
    given: {a0: 3, a1: 1, a2: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; mul x3, a0, ->a1; j -6; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 3, x3: 3}
  - name: a product lies 2 behind JR
    given: {a0: 1, a1: 3, a2: 1, a3: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; mul x3, a1, ->a2; j -8; addi x3, 1, ->x3; jr a3, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 3, x3: 3}
  - name: a product lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 3, a4: 1, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      mul x3, a3, ->a4
      j -12
      addi x3, 1, ->x3
      jr a5, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 3, x3: 3}
  - name: a product lies 1 behind a direct bundle
    given: {a0: 3, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      mul x3, a0, ->a1
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 3, x3: 3}
  - name: a product lies 2 behind a direct bundle
    given: {a0: 1, a1: 3, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      mul x3, a1, ->a2
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 3, x3: 3}
  - name: a product lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 3, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      mul x3, a3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 3, x3: 3}
  - name: a product lies 1 behind a condition
    given: {a0: 3, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      mul x3, a0, ->a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 3, x3: 3}
  - name: a product lies 2 behind a condition
    given: {a0: 1, a1: 3, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      mul x3, a1, ->a2
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 3, x3: 3}
  - name: a product lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 3, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      mul x3, a3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 3, x3: 3}
  - name: a product lies 1 behind a new target
    given: {a0: 3, a1: 1, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      mul x3, a0, ->a1
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 3, x3: 3}
  - name: a product lies 2 behind a new target
    given: {a0: 1, a1: 3, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      mul x3, a1, ->a2
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 3, x3: 3}
  - name: a product lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 3, a4: 1, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      mul x3, a3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 3, x3: 3}
  - name: a quotient lies 1 behind J
    given: {a0: 0x3e7, a1: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; div a0, x3, ->a1; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 0x3e7, x3: 3}
  - name: a quotient lies 2 behind J
    given: {a0: 1, a1: 0x3e7, a2: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; div a1, x3, ->a2; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 0x3e7, x3: 3}
  - name: a quotient lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3e7, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      div a3, x3, ->a4
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 0x3e7, x3: 3}
  - name: a quotient lies 1 behind JR
    given: {a0: 0x3e7, a1: 1, a2: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; div a0, x3, ->a1; j -6; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 0x3e7, x3: 3}
  - name: a quotient lies 2 behind JR
    given: {a0: 1, a1: 0x3e7, a2: 1, a3: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; div a1, x3, ->a2; j -8; addi x3, 1, ->x3; jr a3, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 0x3e7, x3: 3}
  - name: a quotient lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3e7, a4: 1, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      div a3, x3, ->a4
      j -12
      addi x3, 1, ->x3
      jr a5, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 0x3e7, x3: 3}
  - name: a quotient lies 1 behind a direct bundle
    given: {a0: 0x3e7, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      div a0, x3, ->a1
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 0x3e7, x3: 3}
  - name: a quotient lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x3e7, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      div a1, x3, ->a2
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 0x3e7, x3: 3}
  - name: a quotient lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3e7, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      div a3, x3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 0x3e7, x3: 3}
  - name: a quotient lies 1 behind a condition
    given: {a0: 0x3e7, a1: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      div a0, x3, ->a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 0x3e7, x3: 3}
  - name: a quotient lies 2 behind a condition
    given: {a0: 1, a1: 0x3e7, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      div a1, x3, ->a2
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 0x3e7, x3: 3}
  - name: a quotient lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3e7, a4: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      div a3, x3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 0x3e7, x3: 3}
  - name: a quotient lies 1 behind a new target
    given: {a0: 0x3e7, a1: 1, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      div a0, x3, ->a1
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 0x3e7, x3: 3}
  - name: a quotient lies 2 behind a new target
    given: {a0: 1, a1: 0x3e7, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      div a1, x3, ->a2
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 0x3e7, x3: 3}
  - name: a quotient lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3e7, a4: 1, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      div a3, x3, ->a4
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 0x3e7, x3: 3}
  - name: a load lies 1 behind J
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; lbu [a0, x3], ->a1; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 2, x3: 3}
  - name: a load lies 2 behind J
    given: {a0: 1, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; lbu [a1, x3], ->a2; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 2, x3: 3}
  - name: a load lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      lbu [a3, x3], ->a4
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 2, x3: 3}
  - name: a load lies 1 behind JR
    given: {a0: 0x400, a2: 0x186, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; lbu [a0, x3], ->a1; j -6; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 2, x3: 3}
  - name: a load lies 2 behind JR
    given: {a0: 1, a1: 0x400, a3: 0x186, memory: {0x400: 0102030405060708}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; lbu [a1, x3], ->a2; j -8; addi x3, 1, ->x3; jr a3, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 2, x3: 3}
  - name: a load lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a5: 0x186, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      lbu [a3, x3], ->a4
      j -12
      addi x3, 1, ->x3
      jr a5, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 2, x3: 3}
  - name: a load lies 1 behind a direct bundle
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 2, x3: 3}
  - name: a load lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      lbu [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 2, x3: 3}
  - name: a load lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      lbu [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 2, x3: 3}
  - name: a load lies 1 behind a condition
    given: {a0: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 2, x3: 3}
  - name: a load lies 2 behind a condition
    given: {a0: 1, a1: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      lbu [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 2, x3: 3}
  - name: a load lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      lbu [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 2, x3: 3}
  - name: a load lies 1 behind a new target
    given: {a0: 0x400, a2: 0x186, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      lbu [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 2, x3: 3}
  - name: a load lies 2 behind a new target
    given: {a0: 1, a1: 0x400, a3: 0x186, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      lbu [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 2, x3: 3}
  - name: a load lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a5: 0x186, memory: {0x400: 0102030405060708}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      lbu [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 2, x3: 3}
  - name: a push of T lies 1 behind J
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; c.movi 3, ->t; c.movi 4, ->u; j 32; addi x3, 7, ->t; j -6; addi x3, 1, ->x3; j 34; sub t#1, u#1, ->a0; C.BSTOP
    expect: {tpc: 0x190, a0: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 2 behind J
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi x3, 7, ->t
      j -8
      addi x3, 1, ->x3
      j 34
      sub t#1, u#1, ->a1
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->t
      j -12
      addi x3, 1, ->x3
      j 34
      sub t#1, u#1, ->a3
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: 2, a2: 2, a3: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 1 behind JR
    given: {a0: 0x18a}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; c.movi 3, ->t; c.movi 4, ->u; j 32; addi x3, 7, ->t; j -6; addi x3, 1, ->x3; jr a0, 0; sub t#1, u#1, ->a1; C.BSTOP
    expect: {tpc: 0x190, a1: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 2 behind JR
    given: {a0: 1, a1: 0x18a}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi x3, 7, ->t
      j -8
      addi x3, 1, ->x3
      jr a1, 0
      sub t#1, u#1, ->a2
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a2: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x18a}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->t
      j -12
      addi x3, 1, ->x3
      jr a3, 0
      sub t#1, u#1, ->a4
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: 2, a2: 2, a4: 4, x3: 2, t: [8, 3], u: [4]}
  - name: a push of T lies 1 behind a direct bundle
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, t: [8]}
  - name: a push of T lies 2 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, t: [8]}
  - name: a push of T lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, t: [8]}
  - name: a push of T lies 1 behind a condition
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, t: [8]}
  - name: a push of T lies 2 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, t: [8]}
  - name: a push of T lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, t: [8]}
  - name: a push of T lies 1 behind a new target
    given: {a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, t: [8]}
  - name: a push of T lies 2 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, t: [8]}
  - name: a push of T lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->t
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, t: [8]}
  - name: a push of U lies 1 behind J
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; c.movi 3, ->t; c.movi 4, ->u; j 32; addi x3, 7, ->u; j -6; addi x3, 1, ->x3; j 34; sub t#1, u#1, ->a0; C.BSTOP
    expect: {tpc: 0x190, a0: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 2 behind J
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi x3, 7, ->u
      j -8
      addi x3, 1, ->x3
      j 34
      sub t#1, u#1, ->a1
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->u
      j -12
      addi x3, 1, ->x3
      j 34
      sub t#1, u#1, ->a3
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: 2, a2: 2, a3: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 1 behind JR
    given: {a0: 0x18a}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; c.movi 3, ->t; c.movi 4, ->u; j 32; addi x3, 7, ->u; j -6; addi x3, 1, ->x3; jr a0, 0; sub t#1, u#1, ->a1; C.BSTOP
    expect: {tpc: 0x190, a1: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 2 behind JR
    given: {a0: 1, a1: 0x18a}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi x3, 7, ->u
      j -8
      addi x3, 1, ->x3
      jr a1, 0
      sub t#1, u#1, ->a2
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a2: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x18a}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      c.movi 3, ->t
      c.movi 4, ->u
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->u
      j -12
      addi x3, 1, ->x3
      jr a3, 0
      sub t#1, u#1, ->a4
      C.BSTOP
    expect: {tpc: 0x190, a0: 2, a1: 2, a2: 2, a4: -5, x3: 2, t: [3], u: [8, 4]}
  - name: a push of U lies 1 behind a direct bundle
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, u: [8]}
  - name: a push of U lies 2 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, u: [8]}
  - name: a push of U lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, u: [8]}
  - name: a push of U lies 1 behind a condition
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, u: [8]}
  - name: a push of U lies 2 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, u: [8]}
  - name: a push of U lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, u: [8]}
  - name: a push of U lies 1 behind a new target
    given: {a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, u: [8]}
  - name: a push of U lies 2 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, u: [8]}
  - name: a push of U lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      addi x3, 7, ->u
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, u: [8]}
  - name: a store lies 1 behind J
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; sdi x3, [a0, 0]; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 2 behind J
    given: {a0: 1, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; sdi x3, [a1, 0]; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sdi x3, [a3, 0]
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 1 behind JR
    given: {a0: 0x400, a1: 0x186, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; sdi x3, [a0, 0]; j -6; addi x3, 1, ->x3; jr a1, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 2 behind JR
    given: {a0: 1, a1: 0x400, a2: 0x186, memory: {0x400: ffffffffffffffff}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; sdi x3, [a1, 0]; j -8; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 0x186, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sdi x3, [a3, 0]
      j -12
      addi x3, 1, ->x3
      jr a4, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 1 behind a direct bundle
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sdi x3, [a0, 0]
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sdi x3, [a1, 0]
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sdi x3, [a3, 0]
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 1 behind a condition
    given: {a0: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sdi x3, [a0, 0]
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 2 behind a condition
    given: {a0: 1, a1: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sdi x3, [a1, 0]
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sdi x3, [a3, 0]
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 1 behind a new target
    given: {a0: 0x400, a1: 0x186, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sdi x3, [a0, 0]
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 2 behind a new target
    given: {a0: 1, a1: 0x400, a2: 0x186, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sdi x3, [a1, 0]
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a store lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 0x186, memory: {0x400: ffffffffffffffff}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sdi x3, [a3, 0]
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 0100000000000000}}
  - name: a new base lies 1 behind J
    given: {a0: 0x400}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; hl.ldi.po [a0, 1], ->zero, a0; j -7; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 0x408, x3: 3}
  - name: a new base lies 2 behind J
    given: {a0: 1, a1: 0x400}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; hl.ldi.po [a1, 1], ->zero, a1; j -9; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 0x408, x3: 3}
  - name: a new base lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      hl.ldi.po [a3, 1], ->zero, a3
      j -13
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a3: 0x408, x3: 3}
  - name: a new base lies 1 behind JR
    given: {a0: 0x400, a1: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; hl.ldi.po [a0, 1], ->zero, a0; j -7; addi x3, 1, ->x3; jr a1, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 0x408, x3: 3}
  - name: a new base lies 2 behind JR
    given: {a0: 1, a1: 0x400, a2: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; hl.ldi.po [a1, 1], ->zero, a1; j -9; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 0x408, x3: 3}
  - name: a new base lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      hl.ldi.po [a3, 1], ->zero, a3
      j -13
      addi x3, 1, ->x3
      jr a4, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a3: 0x408, x3: 3}
  - name: a new base lies 1 behind a direct bundle
    given: {a0: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldi.po [a0, 1], ->zero, a0
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 0x408, x3: 3}
  - name: a new base lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      hl.ldi.po [a1, 1], ->zero, a1
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 0x408, x3: 3}
  - name: a new base lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      hl.ldi.po [a3, 1], ->zero, a3
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 0x408, x3: 3}
  - name: a new base lies 1 behind a condition
    given: {a0: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldi.po [a0, 1], ->zero, a0
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 0x408, x3: 3}
  - name: a new base lies 2 behind a condition
    given: {a0: 1, a1: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      hl.ldi.po [a1, 1], ->zero, a1
      C.BSTOP
      C.BSTART DIRECT, -13
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 0x408, x3: 3}
  - name: a new base lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      hl.ldi.po [a3, 1], ->zero, a3
      C.BSTOP
      C.BSTART DIRECT, -17
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 0x408, x3: 3}
  - name: a new base lies 1 behind a new target
    given: {a0: 0x400, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      hl.ldi.po [a0, 1], ->zero, a0
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 0x408, x3: 3}
  - name: a new base lies 2 behind a new target
    given: {a0: 1, a1: 0x400, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      hl.ldi.po [a1, 1], ->zero, a1
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 0x408, x3: 3}
  - name: a new base lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      hl.ldi.po [a3, 1], ->zero, a3
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a3: 0x408, x3: 3}
  - name: an atomic lies 1 behind J
    given: {a0: 0x400, a1: 3}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; sd.add [a0], a1; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 2 behind J
    given: {a0: 1, a1: 0x400, a2: 3}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; sd.add [a1], a2; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sd.add [a3], a4
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 1 behind JR
    given: {a0: 0x400, a1: 3, a2: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; sd.add [a0], a1; j -6; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 2 behind JR
    given: {a0: 1, a1: 0x400, a2: 3, a3: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; sd.add [a1], a2; j -8; addi x3, 1, ->x3; jr a3, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sd.add [a3], a4
      j -12
      addi x3, 1, ->x3
      jr a5, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 1 behind a direct bundle
    given: {a0: 0x400, a1: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x400, a2: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sd.add [a1], a2
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sd.add [a3], a4
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 1 behind a condition
    given: {a0: 0x400, a1: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 2 behind a condition
    given: {a0: 1, a1: 0x400, a2: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sd.add [a1], a2
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sd.add [a3], a4
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 1 behind a new target
    given: {a0: 0x400, a1: 3, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 2 behind a new target
    given: {a0: 1, a1: 0x400, a2: 3, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      sd.add [a1], a2
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 03}}
  - name: an atomic lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      sd.add [a3], a4
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 03}}
  - name: a misaligned load lies 1 behind J
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; ld [a0, x3], ->a1; j -6; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 9, x3: 3}
  - name: a misaligned load lies 2 behind J
    given: {a0: 1, a1: 0x3ff, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; ld [a1, x3], ->a2; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 9, x3: 3}
  - name: a misaligned load lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      ld [a3, x3], ->a4
      j -12
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 9, x3: 3}
  - name: a misaligned load lies 1 behind JR
    given: {a0: 0x3ff, a2: 0x186, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; ld [a0, x3], ->a1; j -6; addi x3, 1, ->x3; jr a2, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a1: 9, x3: 3}
  - name: a misaligned load lies 2 behind JR
    given: {a0: 1, a1: 0x3ff, a3: 0x186, memory: {0x400: 09}}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; ld [a1, x3], ->a2; j -8; addi x3, 1, ->x3; jr a3, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a2: 9, x3: 3}
  - name: a misaligned load lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3ff, a5: 0x186, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      ld [a3, x3], ->a4
      j -12
      addi x3, 1, ->x3
      jr a5, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, a4: 9, x3: 3}
  - name: a misaligned load lies 1 behind a direct bundle
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      ld [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 9, x3: 3}
  - name: a misaligned load lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      ld [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 9, x3: 3}
  - name: a misaligned load lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      ld [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 9, x3: 3}
  - name: a misaligned load lies 1 behind a condition
    given: {a0: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      ld [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 9, x3: 3}
  - name: a misaligned load lies 2 behind a condition
    given: {a0: 1, a1: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      ld [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 9, x3: 3}
  - name: a misaligned load lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3ff, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      ld [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 9, x3: 3}
  - name: a misaligned load lies 1 behind a new target
    given: {a0: 0x3ff, a2: 0x186, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      ld [a0, x3], ->a1
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a1: 9, x3: 3}
  - name: a misaligned load lies 2 behind a new target
    given: {a0: 1, a1: 0x3ff, a3: 0x186, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      ld [a1, x3], ->a2
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a2: 9, x3: 3}
  - name: a misaligned load lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x3ff, a5: 0x186, memory: {0x400: 09}}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      ld [a3, x3], ->a4
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, a4: 9, x3: 3}
  - name: a return address lies 1 behind J
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; setret 8, ->ra; addi zero, 5, ->ra; j -8; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, ra: 5, x3: 3}
  - name: a return address lies 2 behind J
    given: {a0: 1}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; setret 8, ->ra; addi zero, 5, ->ra; j -10; addi x3, 1, ->x3; j 34; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, ra: 5, x3: 3}
  - name: a return address lies 4 behind J
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      setret 8, ->ra
      addi zero, 5, ->ra
      j -14
      addi x3, 1, ->x3
      j 34
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, ra: 5, x3: 3}
  - name: a return address lies 1 behind JR
    given: {a0: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; setret 8, ->ra; addi zero, 5, ->ra; j -8; addi x3, 1, ->x3; jr a0, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, ra: 5, x3: 3}
  - name: a return address lies 2 behind JR
    given: {a0: 1, a1: 0x186}
    run: C.BSTART.STD FALL; addi zero, 1, ->x3; j 32; addi a0, 1, ->a0; setret 8, ->ra; addi zero, 5, ->ra; j -10; addi x3, 1, ->x3; jr a1, 0; addi x3, 1, ->x3; C.BSTOP
    expect: {tpc: 0x18c, a0: 2, ra: 5, x3: 3}
  - name: a return address lies 4 behind JR
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      j 32
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      setret 8, ->ra
      addi zero, 5, ->ra
      j -14
      addi x3, 1, ->x3
      jr a3, 0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18c, a0: 2, a1: 2, a2: 2, ra: 5, x3: 3}
  - name: a return address lies 1 behind a direct bundle
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, ra: 5, x3: 3}
  - name: a return address lies 2 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, ra: 5, x3: 3}
  - name: a return address lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, ra: 5, x3: 3}
  - name: a return address lies 1 behind a condition
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, ra: 5, x3: 3}
  - name: a return address lies 2 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, ra: 5, x3: 3}
  - name: a return address lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -18
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, ra: 5, x3: 3}
  - name: a return address lies 1 behind a new target
    given: {a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, ra: 5, x3: 3}
  - name: a return address lies 2 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -13
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, ra: 5, x3: 3}
  - name: a return address lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      setret 8, ->ra
      addi zero, 5, ->ra
      C.BSTOP
      C.BSTART DIRECT, -17
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, ra: 5, x3: 3}
  - name: a fill lies 1 behind a direct bundle
    given: {a0: 0x400, a1: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      MSET [a0, x3, a1]
      C.BSTART DIRECT, -6
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 2 behind a direct bundle
    given: {a0: 1, a1: 0x400, a2: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      MSET [a1, x3, a2]
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      MSET [a3, x3, a4]
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 1 behind a condition
    given: {a0: 0x400, a1: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      MSET [a0, x3, a1]
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 2 behind a condition
    given: {a0: 1, a1: 0x400, a2: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      MSET [a1, x3, a2]
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      MSET [a3, x3, a4]
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 1 behind a new target
    given: {a0: 0x400, a1: 3, a2: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      MSET [a0, x3, a1]
      C.BSTART DIRECT, -7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 2 behind a new target
    given: {a0: 1, a1: 0x400, a2: 3, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      MSET [a1, x3, a2]
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, memory: {0x400: 010101}}
  - name: a fill lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x400, a4: 3, a5: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      MSET [a3, x3, a4]
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x400: 010101}}
  - name: a frame lies 1 behind a direct bundle
    given: {sp: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -6
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 2 behind a direct bundle
    given: {sp: 0x400, a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 4 behind a direct bundle
    given: {sp: 0x400, a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 1 behind a condition
    given: {sp: 0x400}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 2 behind a condition
    given: {sp: 0x400, a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 4 behind a condition
    given: {sp: 0x400, a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 1 behind a new target
    given: {sp: 0x400, a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 2 behind a new target
    given: {sp: 0x400, a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a frame lies 4 behind a new target
    given: {sp: 0x400, a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTOP
      FENTRY [x3 ~ x3], sp!, 8
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, sp: 0x3f8, a0: 2, a1: 2, a2: 2, x3: 3, memory: {0x3f8: 01}}
  - name: a tile lies 1 behind a direct bundle
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -14
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 2 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -17
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -21
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 1 behind a condition
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 2 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -19
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -23
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 1 behind a new target
    given: {a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 2 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -18
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a tile lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART DIRECT, -22
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x18e, a0: 2, a1: 2, a2: 2, x3: 3, tiles: {T#1: U32 | 1 1}}
  - name: a system register lies 1 behind a direct bundle
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -8
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 1, x3: 3}
  - name: a system register lies 2 behind a direct bundle
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -11
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a1
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a1: 1, x3: 3}
  - name: a system register lies 4 behind a direct bundle
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -15
      C.BSTOP
      C.BSTART DIRECT, 36
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a1: 2, a2: 2, a3: 1, x3: 3}
  - name: a system register lies 1 behind a condition
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -10
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a0
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 1, x3: 3}
  - name: a system register lies 2 behind a condition
    given: {a0: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -13
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a1
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a1: 1, x3: 3}
  - name: a system register lies 4 behind a condition
    given: {a0: 1, a1: 1, a2: 1}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -17
      C.BSTOP
      C.BSTART COND, 38
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a1: 2, a2: 2, a3: 1, x3: 3}
  - name: a system register lies 1 behind a new target
    given: {a0: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -9
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a0
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a1
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a1: 1, x3: 3}
  - name: a system register lies 2 behind a new target
    given: {a0: 1, a1: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -12
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a2
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a2: 1, x3: 3}
  - name: a system register lies 4 behind a new target
    given: {a0: 1, a1: 1, a2: 1, a3: 0x186}
    run: |
      C.BSTART.STD FALL
      addi zero, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a0
      addi a1, 1, ->a1
      addi a2, 1, ->a2
      C.BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      C.BSTOP
      C.BSTART DIRECT, -16
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.SYS FALL
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      C.BSTOP
    expect: {tpc: 0x192, a0: 2, a1: 2, a2: 2, a4: 1, x3: 3}
- rule: A slow result arrives although a transfer is taken while it is on its way
  given: {a0: -1}
  expect: {tpc: 0x1da, a0: 1, a2: 2, a3: 1, a5: 2, a6: 1, s0: 2, x3: 4}
  cases:
  - name: a sum before J
    given: {a1: 0x2a6, a3: -1, a4: 0x11b, a6: -1, a7: 0x2d3}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a1, 5, ->a0
      j 30
      addi a0, 1, ->a2
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x2ab, a2: 0x2ac, a3: 0x120, a5: 0x121, a6: 0x2d8, s0: 0x2d9, x3: 4}
  - name: a sum before JR
    given: {a1: 0x1fb, a2: 0x146, a4: -1, a5: 0x8c, a6: 0x18a, s0: -1, s1: 0x391, s2: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      addi a1, 5, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      addi s1, 5, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x200, a3: 0x201, a4: 0x91, a7: 0x92, s0: 0x396, s3: 0x397, x3: 4}
  - name: a sum before a direct bundle
    given: {a1: 0x29d, a3: -1, a4: 0x2c1, a6: -1, a7: 0x134}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      addi a1, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2a2, a2: 0x2a3, a3: 0x2c6, a5: 0x2c7, a6: 0x139, s0: 0x13a, x3: 4}
  - name: a sum before a condition
    given: {a1: 0x2ee, a3: -1, a4: 0x2f1, a6: -1, a7: 0x32a}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi a1, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi a4, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi a7, 5, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2f3, a2: 0x2f4, a3: 0x2f6, a5: 0x2f7, a6: 0x32f, s0: 0x330, x3: 4}
  - name: a sum before a new target
    given: {a1: 0x126, a2: 0x146, a4: -1, a5: 0x29d, a6: 0x18c, s0: -1, s1: 0x2ad, s2: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      addi a1, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      addi a5, 5, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      addi s1, 5, ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x12b, a3: 0x12c, a4: 0x2a2, a7: 0x2a3, s0: 0x2b2, s3: 0x2b3, x3: 4}
  - name: a shift before J
    given: {a1: 0xff5, a3: -1, a4: 69, a6: -1, a7: 0x1c15}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      srai a1, 4, ->a0
      j 30
      addi a0, 1, ->a2
      srai a4, 4, ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0xff, a2: 0x100, a3: 4, a5: 5, a6: 0x1c1, s0: 0x1c2, x3: 4}
  - name: a shift before JR
    given: {a1: 0x1f55, a2: 0x146, a4: -1, a5: 0x2b65, a6: 0x18a, s0: -1, s1: 0x2c85, s2: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      srai a1, 4, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      srai a5, 4, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      srai s1, 4, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x1f5, a3: 0x1f6, a4: 0x2b6, a7: 0x2b7, s0: 0x2c8, s3: 0x2c9, x3: 4}
  - name: a shift before a direct bundle
    given: {a1: 0x1365, a3: -1, a4: 0x18a5, a6: -1, a7: 0x19d5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      srai a1, 4, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      srai a4, 4, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x136, a2: 0x137, a3: 0x18a, a5: 0x18b, a6: 0x19d, s0: 0x19e, x3: 4}
  - name: a shift before a condition
    given: {a1: 0x23a5, a3: -1, a4: 0x3275, a6: -1, a7: 0x2a15}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      srai a1, 4, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      srai a4, 4, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      srai a7, 4, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x23a, a2: 0x23b, a3: 0x327, a5: 0x328, a6: 0x2a1, s0: 0x2a2, x3: 4}
  - name: a shift before a new target
    given: {a1: 0x3665, a2: 0x146, a4: -1, a5: 0x3985, a6: 0x18c, s0: -1, s1: 0x1e05, s2: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      srai a1, 4, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      srai a5, 4, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      srai s1, 4, ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x366, a3: 0x367, a4: 0x398, a7: 0x399, s0: 0x1e0, s3: 0x1e1, x3: 4}
  - name: a bit field before J
    given: {a1: 0x25c5, a3: -1, a4: 0x1ae5, a6: -1, a7: 0x2a45}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      bxs a1, 4, 48, ->a0
      j 30
      addi a0, 1, ->a2
      bxs a4, 4, 48, ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x25c, a2: 0x25d, a3: 0x1ae, a5: 0x1af, a6: 0x2a4, s0: 0x2a5, x3: 4}
  - name: a bit field before JR
    given: {a1: 0x865, a2: 0x146, a4: -1, a5: 0x3d45, a6: 0x18a, s0: -1, s1: 0x2955, s2: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      bxs a1, 4, 48, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      bxs s1, 4, 48, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x86, a3: 0x87, a4: 0x3d4, a7: 0x3d5, s0: 0x295, s3: 0x296, x3: 4}
  - name: a bit field before a direct bundle
    given: {a1: 0x3025, a3: -1, a4: 0x2665, a6: -1, a7: 0x3815}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      bxs a1, 4, 48, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      bxs a4, 4, 48, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x302, a2: 0x303, a3: 0x266, a5: 0x267, a6: 0x381, s0: 0x382, x3: 4}
  - name: a bit field before a condition
    given: {a1: 0x275, a3: -1, a4: 0x1365, a6: -1, a7: 0x3ae5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      bxs a1, 4, 48, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      bxs a4, 4, 48, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      bxs a7, 4, 48, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 39, a2: 40, a3: 0x136, a5: 0x137, a6: 0x3ae, s0: 0x3af, x3: 4}
  - name: a bit field before a new target
    given: {a1: 0x2065, a2: 0x146, a4: -1, a5: 0x22e5, a6: 0x18c, s0: -1, s1: 0x3255, s2: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      bxs a1, 4, 48, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      bxs a5, 4, 48, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      bxs s1, 4, 48, ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x206, a3: 0x207, a4: 0x22e, a7: 0x22f, s0: 0x325, s3: 0x326, x3: 4}
  - name: a selection before J
    given: {a1: 3, a2: 0x15b, a4: -1, a5: 0x3c9, a7: -1, s0: 0x31c}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a1, a2, zero, ->a0
      j 30
      addi a0, 1, ->a3
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      j 28
      addi a4, 1, ->a6
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      j 26
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x15b, a3: 0x15c, a4: 0x3c9, a6: 0x3ca, a7: 0x31c, s1: 0x31d, x3: 4}
  - name: a selection before JR
    given: {a1: 3, a2: 0x19a, a3: 0x146, a5: -1, a6: 0x385, a7: 0x18a, s1: -1, s2: 45, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      csel a1, a2, zero, ->a0
      jr a3, 0
      addi a0, 1, ->a4
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      csel a1, s2, zero, ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x19a, a4: 0x19b, a5: 0x385, s0: 0x386, s1: 45, s4: 46, x3: 4}
  - name: a selection before a direct bundle
    given: {a1: 3, a2: 86, a4: -1, a5: 0x39d, a7: -1, s0: 0x24f}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      csel a1, a2, zero, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 86, a3: 87, a4: 0x39d, a6: 0x39e, a7: 0x24f, s1: 0x250, x3: 4}
  - name: a selection before a condition
    given: {a1: 3, a2: 0x1ac, a4: -1, a5: 0x16b, a7: -1, s0: 0x18f}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      csel a1, a2, zero, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      csel a1, a5, zero, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      csel a1, s0, zero, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x1ac, a3: 0x1ad, a4: 0x16b, a6: 0x16c, a7: 0x18f, s1: 0x190, x3: 4}
  - name: a selection before a new target
    given: {a1: 3, a2: 0x25d, a3: 0x146, a5: -1, a6: 0x258, a7: 0x18c, s1: -1, s2: 0x2fc, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      csel a1, a2, zero, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      csel a1, a6, zero, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      csel a1, s2, zero, ->s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x25d, a4: 0x25e, a5: 0x258, s0: 0x259, s1: 0x2fc, s4: 0x2fd, x3: 4}
  - name: a comparison before J
    given: {a2: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a0
      j 30
      addi a0, 1, ->a1
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      j 28
      addi a2, 1, ->a3
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      j 26
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 1, a1: 2, a2: 1, a3: 2, a4: 1, a5: 2, x3: 4}
  - name: a comparison before JR
    given: {a1: 0x146, a3: -1, a4: 0x18a, a6: -1, a7: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      cmp.nei zero, 5, ->a0
      jr a1, 0
      addi a0, 1, ->a2
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      jr a4, 0
      addi a3, 1, ->a5
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*2
      jr a7, 0
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 1, a2: 2, a3: 1, a5: 2, a6: 1, s0: 2, x3: 4}
  - name: a comparison before a direct bundle
    given: {a2: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      cmp.nei zero, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a1
      C.BSTOP
      C.BSTART DIRECT, 31
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1da, a0: 1, a1: 2, a2: 1, a3: 2, a4: 1, a5: 2, x3: 4}
  - name: a comparison before a condition
    given: {a2: -1, a4: -1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      cmp.nei zero, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a1
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      cmp.nei zero, 5, ->a2
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      cmp.nei zero, 5, ->a4
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1da, a0: 1, a1: 2, a2: 1, a3: 2, a4: 1, a5: 2, x3: 4}
  - name: a comparison before a new target
    given: {a1: 0x146, a3: -1, a4: 0x18c, a6: -1, a7: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      cmp.nei zero, 5, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a4
      cmp.nei zero, 5, ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      cmp.nei zero, 5, ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
  - name: a product before J
    given: {a1: 0x129, a2: 3, a4: -1, a5: 0xb4, a7: -1, s0: 0xaaaaaaaaaaaaab46}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a1, a2, ->a0
      j 30
      addi a0, 1, ->a3
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      j 28
      addi a4, 1, ->a6
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      j 26
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x37b, a3: 0x37c, a4: 0x21c, a6: 0x21d, a7: 0x1d2, s1: 0x1d3, x3: 4}
  - name: a product before JR
    given: {a1: 0xaaaaaaaaaaaaab8f, a2: 3, a3: 0x146, a5: -1, a6: 0xaaaaaaaaaaaaab25, a7: 0x18a, s1: -1, s2: 0xd0, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      mul a1, a2, ->a0
      jr a3, 0
      addi a0, 1, ->a4
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      mul s2, a2, ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x2ad, a4: 0x2ae, a5: 0x16f, s0: 0x170, s1: 0x270, s4: 0x271, x3: 4}
  - name: a product before a direct bundle
    given: {a1: 0x555555555555559d, a2: 3, a4: -1, a5: 0xaaaaaaaaaaaaab7c, a7: -1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      mul a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      mul a2, a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0xd7, a3: 0xd8, a4: 0x274, a6: 0x275, a7: 9, s0: 10, x3: 4}
  - name: a product before a condition
    given: {a1: 0x5555555555555594, a2: 3, a4: -1, a5: 0xf5, a7: -1, s0: 0x5555555555555621}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      mul a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      mul a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      mul s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0xbc, a3: 0xbd, a4: 0x2df, a6: 0x2e0, a7: 0x263, s1: 0x264, x3: 4}
  - name: a product before a new target
    given: {a1: 0xaaaaaaaaaaaaab2b, a2: 3, a3: 0x146, a5: -1, a6: 0x5555555555555634, a7: 0x18c, s1: -1, s2: 0xaaaaaaaaaaaaaae7, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      mul a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      mul a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      mul s2, a2, ->s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x181, a4: 0x182, a5: 0x29c, s0: 0x29d, s1: 0xb5, s4: 0xb6, x3: 4}
  - name: a high product before J
    given: {a1: 0x2340000, a2: 0x800000000000, a4: -1, a5: 0x2e20000, a7: -1, s0: 0x5e40000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.mul a1, a2, ->ra, a0
      j 29
      addi a0, 1, ->a3
      hl.mul a5, a2, ->ra, a4
      addi x3, 1, ->x3
      j 27
      addi a4, 1, ->a6
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      j 25
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x11a, a3: 0x11b, a4: 0x171, a6: 0x172, a7: 0x2f2, s1: 0x2f3, x3: 4}
  - name: a high product before JR
    given: {a1: 0xf40000, a2: 0x800000000000, a3: 0x146, a5: -1, a6: 0x1580000, a7: 0x18a, s1: -1, s2: 0xfa0000, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.mul a1, a2, ->ra, a0
      jr a3, 0
      addi a0, 1, ->a4
      hl.mul a6, a2, ->ra, a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      hl.mul s2, a2, ->ra, s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 122, a4: 123, a5: 0xac, s0: 0xad, s1: 125, s4: 126, x3: 4}
  - name: a high product before a direct bundle
    given: {a1: 0x7380000, a2: 0x800000000000, a4: -1, a5: 0x7320000, a7: -1, s0: 0x3400000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.mul a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.mul a5, a2, ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x39c, a3: 0x39d, a4: 0x399, a6: 0x39a, a7: 0x1a0, s1: 0x1a1, x3: 4}
  - name: a high product before a condition
    given: {a1: 0x55a0000, a2: 0x800000000000, a4: -1, a5: 0x78e0000, a7: -1, s0: 0x4440000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.mul a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.mul a5, a2, ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.mul s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2ad, a3: 0x2ae, a4: 0x3c7, a6: 0x3c8, a7: 0x222, s1: 0x223, x3: 4}
  - name: a high product before a new target
    given: {a1: 0x5ba0000, a2: 0x800000000000, a3: 0x146, a5: -1, a6: 0x1680000, a7: 0x18c, s1: -1, s2: 0x5720000, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      hl.mul a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      hl.mul a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      hl.mul s2, a2, ->ra, s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2dd, a4: 0x2de, a5: 0xb4, s0: 0xb5, s1: 0x2b9, s4: 0x2ba, x3: 4}
  - name: a quotient before J
    given: {a1: 0x2fd, a2: 3, a4: -1, a5: 0xd8, a7: -1, s0: 0x28e}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      div a1, a2, ->a0
      j 30
      addi a0, 1, ->a3
      div a5, a2, ->a4
      addi x3, 1, ->x3
      j 28
      addi a4, 1, ->a6
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      j 26
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0xff, a3: 0x100, a4: 72, a6: 73, a7: 0xda, s1: 0xdb, x3: 4}
  - name: a quotient before JR
    given: {a1: 0x4ce, a2: 3, a3: 0x146, a5: -1, a6: 0x7dd, a7: 0x18a, s1: -1, s2: 0x9d8, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      div a1, a2, ->a0
      jr a3, 0
      addi a0, 1, ->a4
      div a6, a2, ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      div s2, a2, ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x19a, a4: 0x19b, a5: 0x29f, s0: 0x2a0, s1: 0x348, s4: 0x349, x3: 4}
  - name: a quotient before a direct bundle
    given: {a1: 0x18f, a2: 3, a4: -1, a5: 0xb97, a7: -1, s0: 0x34e}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      div a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      div a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x85, a3: 0x86, a4: 0x3dd, a6: 0x3de, a7: 0x11a, s1: 0x11b, x3: 4}
  - name: a quotient before a condition
    given: {a1: 0x606, a2: 3, a4: -1, a5: 0x633, a7: -1, s0: 0xa35}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      div a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      div a5, a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      div s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x202, a3: 0x203, a4: 0x211, a6: 0x212, a7: 0x367, s1: 0x368, x3: 4}
  - name: a quotient before a new target
    given: {a1: 0x102, a2: 3, a3: 0x146, a5: -1, a6: 0x2d3, a7: 0x18c, s1: -1, s2: 0x42c, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      div a1, a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      div a6, a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      div s2, a2, ->s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 86, a4: 87, a5: 0xf1, s0: 0xf2, s1: 0x164, s4: 0x165, x3: 4}
  - name: a remainder before J
    given: {a1: 0x2800000000216, a2: 0x800000000000, a4: -1, a5: 0x2800000000224, a7: -1, s0: 0x28000000002f0}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.div a1, a2, ->ra, a0
      j 29
      addi a0, 1, ->a3
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      j 27
      addi a4, 1, ->a6
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      j 25
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x216, a3: 0x217, a4: 0x224, a6: 0x225, a7: 0x2f0, ra: 5, s1: 0x2f1, x3: 4}
  - name: a remainder before JR
    given: {a1: 0x28000000002ad, a2: 0x800000000000, a3: 0x146, a5: -1, a6: 0x280000000037b, a7: 0x18a, s1: -1, s2: 0x2800000000193, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.div a1, a2, ->ra, a0
      jr a3, 0
      addi a0, 1, ->a4
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      hl.div s2, a2, ->ra, s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x2ad, a4: 0x2ae, a5: 0x37b, ra: 5, s0: 0x37c, s1: 0x193, s4: 0x194, x3: 4}
  - name: a remainder before a direct bundle
    given: {a1: 0x28000000001e3, a2: 0x800000000000, a4: -1, a5: 0x280000000023f, a7: -1, s0: 0x28000000000ca}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x1e3, a3: 0x1e4, a4: 0x23f, a6: 0x240, a7: 0xca, ra: 5, s1: 0xcb, x3: 4}
  - name: a remainder before a condition
    given: {a1: 0x28000000002e9, a2: 0x800000000000, a4: -1, a5: 0x2800000000030, a7: -1, s0: 0x2800000000159}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.div a5, a2, ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.div s0, a2, ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2e9, a3: 0x2ea, a4: 48, a6: 49, a7: 0x159, ra: 5, s1: 0x15a, x3: 4}
  - name: a remainder before a new target
    given: {a1: 0x2800000000399, a2: 0x800000000000, a3: 0x146, a5: -1, a6: 0x2800000000085, a7: 0x18c, s1: -1, s2: 0x28000000002a1, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      hl.div a1, a2, ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      hl.div a6, a2, ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      hl.div s2, a2, ->ra, s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x399, a4: 0x39a, a5: 0x85, ra: 5, s0: 0x86, s1: 0x2a1, s4: 0x2a2, x3: 4}
  - name: a load before J
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: b101, 0x440: d003, 0x480: ab01}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a1, 0], ->a0
      j 30
      addi a0, 1, ->a2
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x1b1, a2: 0x1b2, a3: 0x3d0, a5: 0x3d1, a6: 0x1ab, s0: 0x1ac, x3: 4}
  - name: a load before JR
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18a, s0: -1, s1: 0x480, s2: 0x1ce, memory: {0x400: de03, 0x440: 7a01, 0x480: 3101}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a1, 0], ->a0
      jr a2, 0
      addi a0, 1, ->a3
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      ldi [s1, 0], ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x3de, a3: 0x3df, a4: 0x17a, a7: 0x17b, s0: 0x131, s3: 0x132, x3: 4}
  - name: a load before a direct bundle
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 5203, 0x440: fa01, 0x480: 2f03}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      ldi [a1, 0], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x352, a2: 0x353, a3: 0x1fa, a5: 0x1fb, a6: 0x32f, s0: 0x330, x3: 4}
  - name: a load before a condition
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 9803, 0x440: ff02, 0x480: 0901}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ldi [a1, 0], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ldi [a4, 0], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ldi [a7, 0], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x398, a2: 0x399, a3: 0x2ff, a5: 0x300, a6: 0x109, s0: 0x10a, x3: 4}
  - name: a load before a new target
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18c, s0: -1, s1: 0x480, s2: 0x1d2, memory: {0x400: 7c02, 0x440: e603, 0x480: bd03}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      ldi [a1, 0], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      ldi [a5, 0], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      ldi [s1, 0], ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x27c, a3: 0x27d, a4: 0x3e6, a7: 0x3e7, s0: 0x3bd, s3: 0x3be, x3: 4}
  - name: a pair's first before J
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 0203000000000000 09, 0x440: 5b01000000000000 09, 0x480: 0d01000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a1, 0], ->a0, ra
      j 29
      addi a0, 1, ->a2
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      j 27
      addi a3, 1, ->a5
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      j 25
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x302, a2: 0x303, a3: 0x15b, a5: 0x15c, a6: 0x10d, ra: 9, s0: 0x10e, x3: 4}
  - name: a pair's first before JR
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18a, s0: -1, s1: 0x480, s2: 0x1ce, memory: {0x400: 0d00000000000000 09, 0x440: f100000000000000 09, 0x480: ce03000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a1, 0], ->a0, ra
      jr a2, 0
      addi a0, 1, ->a3
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      hl.ldip [s1, 0], ->s0, ra
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 13, a3: 14, a4: 0xf1, a7: 0xf2, ra: 9, s0: 0x3ce, s3: 0x3cf, x3: 4}
  - name: a pair's first before a direct bundle
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 5902000000000000 09, 0x440: ee01000000000000 09, 0x480: e300000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x259, a2: 0x25a, a3: 0x1ee, a5: 0x1ef, a6: 0xe3, ra: 9, s0: 0xe4, x3: 4}
  - name: a pair's first before a condition
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: c401000000000000 09, 0x440: d702000000000000 09, 0x480: 4a01000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a4, 0], ->a3, ra
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a7, 0], ->a6, ra
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x1c4, a2: 0x1c5, a3: 0x2d7, a5: 0x2d8, a6: 0x14a, ra: 9, s0: 0x14b, x3: 4}
  - name: a pair's first before a new target
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18c, s0: -1, s1: 0x480, s2: 0x1d2, memory: {0x400: ce01000000000000 09, 0x440: b600000000000000 09, 0x480: dc00000000000000 09}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      hl.ldip [a1, 0], ->a0, ra
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      hl.ldip [a5, 0], ->a4, ra
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      hl.ldip [s1, 0], ->s0, ra
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x1ce, a3: 0x1cf, a4: 0xb6, a7: 0xb7, ra: 9, s0: 0xdc, s3: 0xdd, x3: 4}
  - name: a pair's second before J
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 0900000000000000 6b02, 0x440: 0900000000000000 2601, 0x480: 0900000000000000 0f}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a1, 0], ->ra, a0
      j 29
      addi a0, 1, ->a2
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      j 27
      addi a3, 1, ->a5
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*2
      j 25
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x26b, a2: 0x26c, a3: 0x126, a5: 0x127, a6: 15, ra: 9, s0: 16, x3: 4}
  - name: a pair's second before JR
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18a, s0: -1, s1: 0x480, s2: 0x1ce, memory: {0x400: 0900000000000000 80, 0x440: 0900000000000000 35, 0x480: 0900000000000000 0702}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a1, 0], ->ra, a0
      jr a2, 0
      addi a0, 1, ->a3
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      hl.ldip [s1, 0], ->ra, s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x80, a3: 0x81, a4: 53, a7: 54, ra: 9, s0: 0x207, s3: 0x208, x3: 4}
  - name: a pair's second before a direct bundle
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 0900000000000000 c801, 0x440: 0900000000000000 d003, 0x480: 0900000000000000 c7}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x1c8, a2: 0x1c9, a3: 0x3d0, a5: 0x3d1, a6: 0xc7, ra: 9, s0: 0xc8, x3: 4}
  - name: a pair's second before a condition
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 0900000000000000 4f03, 0x440: 0900000000000000 42, 0x480: 0900000000000000 a203}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a4, 0], ->ra, a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.ldip [a7, 0], ->ra, a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x34f, a2: 0x350, a3: 66, a5: 67, a6: 0x3a2, ra: 9, s0: 0x3a3, x3: 4}
  - name: a pair's second before a new target
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18c, s0: -1, s1: 0x480, s2: 0x1d2, memory: {0x400: 0900000000000000 20, 0x440: 0900000000000000 8002, 0x480: 0900000000000000 f201}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      hl.ldip [a1, 0], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      hl.ldip [a5, 0], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      hl.ldip [s1, 0], ->ra, s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 32, a3: 33, a4: 0x280, a7: 0x281, ra: 9, s0: 0x1f2, s3: 0x1f3, x3: 4}
  - name: a load's new base before J
    given: {a1: 0xb00, a2: 0xfffffffffffff6d6, a4: -1, a5: 0xfffffffffffff56a, a7: -1, s0: 0xfffffffffffff8a1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.lb.po [a1, a2], ->ra, a0
      j 29
      addi a0, 1, ->a3
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      j 27
      addi a4, 1, ->a6
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      j 25
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x1d6, a3: 0x1d7, a4: 106, a6: 107, a7: 0x3a1, s1: 0x3a2, x3: 4}
  - name: a load's new base before JR
    given: {a1: 0xb00, a2: 0xfffffffffffff8b0, a3: 0x146, a5: -1, a6: 0xfffffffffffff648, a7: 0x18a, s1: -1, s2: 0xfffffffffffff697, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.lb.po [a1, a2], ->ra, a0
      jr a3, 0
      addi a0, 1, ->a4
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      hl.lb.po [a1, s2], ->ra, s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x3b0, a4: 0x3b1, a5: 0x148, s0: 0x149, s1: 0x197, s4: 0x198, x3: 4}
  - name: a load's new base before a direct bundle
    given: {a1: 0xb00, a2: 0xfffffffffffff64a, a4: -1, a5: 0xfffffffffffff870, a7: -1, s0: 0xfffffffffffff721}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x14a, a3: 0x14b, a4: 0x370, a6: 0x371, a7: 0x221, s1: 0x222, x3: 4}
  - name: a load's new base before a condition
    given: {a1: 0xb00, a2: 0xfffffffffffff5d1, a4: -1, a5: 0xfffffffffffff6b1, a7: -1, s0: 0xfffffffffffff65f}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.lb.po [a1, a5], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.lb.po [a1, s0], ->ra, a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0xd1, a3: 0xd2, a4: 0x1b1, a6: 0x1b2, a7: 0x15f, s1: 0x160, x3: 4}
  - name: a load's new base before a new target
    given: {a1: 0xb00, a2: 0xfffffffffffff56c, a3: 0x146, a5: -1, a6: 0xfffffffffffff66b, a7: 0x18c, s1: -1, s2: 0xfffffffffffff6ef, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      hl.lb.po [a1, a2], ->ra, a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      hl.lb.po [a1, a6], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      hl.lb.po [a1, s2], ->ra, s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 108, a4: 109, a5: 0x16b, s0: 0x16c, s1: 0x1ef, s4: 0x1f0, x3: 4}
  - name: a store's new base before J
    given: {a1: 0xb00, a2: 0xfffffffffffff765, a4: -1, a5: 0xfffffffffffff63c, a7: -1, s0: 0xfffffffffffff591}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sb.po x3, [a1, a2], ->a0
      j 29
      addi a0, 1, ->a3
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      j 27
      addi a4, 1, ->a6
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*2
      j 25
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x265, a3: 0x266, a4: 0x13c, a6: 0x13d, a7: 0x91, s1: 0x92, x3: 4, memory: {0xb00: 02}}
  - name: a store's new base before JR
    given: {a1: 0xb00, a2: 0xfffffffffffff7f5, a3: 0x146, a5: -1, a6: 0xfffffffffffff507, a7: 0x18a, s1: -1, s2: 0xfffffffffffff815, s3: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sb.po x3, [a1, a2], ->a0
      jr a3, 0
      addi a0, 1, ->a4
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      hl.sb.po x3, [a1, s2], ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x2f5, a4: 0x2f6, a5: 7, s0: 8, s1: 0x315, s4: 0x316, x3: 4, memory: {0xb00: 02}}
  - name: a store's new base before a direct bundle
    given: {a1: 0xb00, a2: 0xfffffffffffff8ad, a4: -1, a5: 0xfffffffffffff514, a7: -1, s0: 0xfffffffffffff763}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x3ad, a3: 0x3ae, a4: 20, a6: 21, a7: 0x263, s1: 0x264, x3: 4, memory: {0xb00: 02}}
  - name: a store's new base before a condition
    given: {a1: 0xb00, a2: 0xfffffffffffff84a, a4: -1, a5: 0xfffffffffffff7b7, a7: -1, s0: 0xfffffffffffff6f5}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.sb.po x3, [a1, a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      hl.sb.po x3, [a1, s0], ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x34a, a3: 0x34b, a4: 0x2b7, a6: 0x2b8, a7: 0x1f5, s1: 0x1f6, x3: 4, memory: {0xb00: 02}}
  - name: a store's new base before a new target
    given: {a1: 0xb00, a2: 0xfffffffffffff872, a3: 0x146, a5: -1, a6: 0xfffffffffffff6b8, a7: 0x18c, s1: -1, s2: 0xfffffffffffff74e, s3: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      hl.sb.po x3, [a1, a2], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      hl.sb.po x3, [a1, a6], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      hl.sb.po x3, [a1, s2], ->s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x372, a4: 0x373, a5: 0x1b8, s0: 0x1b9, s1: 0x24e, s4: 0x24f, x3: 4, memory: {0xb00: 02}}
  - name: an atomic before J
    given: {a1: 0x400, a2: 3, a4: -1, a5: 0x440, a7: -1, s0: 0x480, memory: {0x400: 2202, 0x440: 28, 0x480: b203}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a1], a2, ->a0
      j 30
      addi a0, 1, ->a3
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      j 28
      addi a4, 1, ->a6
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      j 26
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x222, a3: 0x223, a4: 40, a6: 41, a7: 0x3b2, s1: 0x3b3, x3: 4, memory: {0x400: 25, 0x440: 2b, 0x480: b5}}
  - name: an atomic before JR
    given: {a1: 0x400, a2: 3, a3: 0x146, a5: -1, a6: 0x440, a7: 0x18a, s1: -1, s2: 0x480, s3: 0x1ce, memory: {0x400: fa01, 0x440: e701, 0x480: bc02}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a1], a2, ->a0
      jr a3, 0
      addi a0, 1, ->a4
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      ld.add [s2], a2, ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x1fa, a4: 0x1fb, a5: 0x1e7, s0: 0x1e8, s1: 0x2bc, s4: 0x2bd, x3: 4, memory: {0x400: fd, 0x440: ea, 0x480: bf}}
  - name: an atomic before a direct bundle
    given: {a1: 0x400, a2: 3, a4: -1, a5: 0x440, a7: -1, s0: 0x480, memory: {0x400: 66, 0x440: da03, 0x480: 6001}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      ld.add [a1], a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 102, a3: 103, a4: 0x3da, a6: 0x3db, a7: 0x160, s1: 0x161, x3: 4, memory: {0x400: 69, 0x440: dd, 0x480: 63}}
  - name: an atomic before a condition
    given: {a1: 0x400, a2: 3, a4: -1, a5: 0x440, a7: -1, s0: 0x480, memory: {0x400: d9, 0x440: 3f01, 0x480: 8801}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ld.add [a1], a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ld.add [a5], a2, ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      ld.add [s0], a2, ->a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0xd9, a3: 0xda, a4: 0x13f, a6: 0x140, a7: 0x188, s1: 0x189, x3: 4, memory: {0x400: dc, 0x440: 42, 0x480: 8b}}
  - name: an atomic before a new target
    given: {a1: 0x400, a2: 3, a3: 0x146, a5: -1, a6: 0x440, a7: 0x18c, s1: -1, s2: 0x480, s3: 0x1d2, memory: {0x400: 2002, 0x440: fa01, 0x480: 6403}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      ld.add [a1], a2, ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      ld.add [a6], a2, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      ld.add [s2], a2, ->s1
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x220, a4: 0x221, a5: 0x1fa, s0: 0x1fb, s1: 0x364, s4: 0x365, x3: 4, memory: {0x400: 23, 0x440: fd, 0x480: 67}}
  - name: a reserved load before J
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: c603, 0x440: cc03, 0x480: a602}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a1], ->a0
      j 30
      addi a0, 1, ->a2
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x3c6, a2: 0x3c7, a3: 0x3cc, a5: 0x3cd, a6: 0x2a6, s0: 0x2a7, x3: 4}
  - name: a reserved load before JR
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18a, s0: -1, s1: 0x480, s2: 0x1ce, memory: {0x400: 8f, 0x440: 8e03, 0x480: 7702}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a1], ->a0
      jr a2, 0
      addi a0, 1, ->a3
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      lr.d [s1], ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 0x8f, a3: 0x90, a4: 0x38e, a7: 0x38f, s0: 0x277, s3: 0x278, x3: 4}
  - name: a reserved load before a direct bundle
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: df02, 0x440: f802, 0x480: d803}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      lr.d [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x2df, a2: 0x2e0, a3: 0x2f8, a5: 0x2f9, a6: 0x3d8, s0: 0x3d9, x3: 4}
  - name: a reserved load before a condition
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480, memory: {0x400: 3102, 0x440: 2201, 0x480: a8}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      lr.d [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      lr.d [a4], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      lr.d [a7], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0x231, a2: 0x232, a3: 0x122, a5: 0x123, a6: 0xa8, s0: 0xa9, x3: 4}
  - name: a reserved load before a new target
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18c, s0: -1, s1: 0x480, s2: 0x1d2, memory: {0x400: dd, 0x440: c901, 0x480: a8}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      lr.d [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      lr.d [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      lr.d [s1], ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 0xdd, a3: 0xde, a4: 0x1c9, a7: 0x1ca, s0: 0xa8, s3: 0xa9, x3: 4}
  - name: a failed SC before J
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sc.d x3, [a1], ->a0
      j 30
      addi a0, 1, ->a2
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      j 28
      addi a3, 1, ->a5
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      j 26
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 1, a2: 2, a3: 1, a5: 2, a6: 1, s0: 2, x3: 4}
  - name: a failed SC before JR
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18a, s0: -1, s1: 0x480, s2: 0x1ce}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sc.d x3, [a1], ->a0
      jr a2, 0
      addi a0, 1, ->a3
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      sc.d x3, [s1], ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1d4, a0: 1, a3: 2, a4: 1, a7: 2, s0: 1, s3: 2, x3: 4}
  - name: a failed SC before a direct bundle
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 31
      sc.d x3, [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART DIRECT, 31
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART DIRECT, 31
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
  - name: a failed SC before a condition
    given: {a1: 0x400, a3: -1, a4: 0x440, a6: -1, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      sc.d x3, [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      sc.d x3, [a4], ->a3
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      sc.d x3, [a7], ->a6
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
  - name: a failed SC before a new target
    given: {a1: 0x400, a2: 0x146, a4: -1, a5: 0x440, a6: 0x18c, s0: -1, s1: 0x480, s2: 0x1d2}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      sc.d x3, [a1], ->a0
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      sc.d x3, [a5], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      sc.d x3, [s1], ->s0
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1da, a0: 1, a3: 2, a4: 1, a7: 2, s0: 1, s3: 2, x3: 4}
  - name: a floating sum before J
    tags: [numeric-profile]
    given: {a1: 0x80000000000001f9, a3: -1, a4: 0x8000000000000313, a6: -1, a7: 0x8000000000000317}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      j 32
      addi a0, 1, ->a2
      fsub.fd zero, a4, ->a3
      addi x3, 1, ->x3
      j 30
      addi a3, 1, ->a5
      fsub.fd zero, a7, ->a6
      (addi x3, 1, ->x3)*2
      j 28
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 0x1f9, a2: 0x1fa, a3: 0x313, a5: 0x314, a6: 0x317, s0: 0x318, x3: 4}
  - name: a floating sum before JR
    tags: [numeric-profile]
    given: {a1: 0x8000000000000014, a2: 0x14c, a4: -1, a5: 0x800000000000009c, a6: 0x194, s0: -1, s1: 0x8000000000000062, s2: 0x1dc}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      fsub.fd zero, a5, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      fsub.fd zero, s1, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 20, a3: 21, a4: 0x9c, a7: 0x9d, s0: 98, s3: 99, x3: 4}
  - name: a floating sum before a direct bundle
    tags: [numeric-profile]
    given: {a1: 0x80000000000001d5, a3: -1, a4: 0x8000000000000073, a6: -1, a7: 0x8000000000000319}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.FP FALL
      fsub.fd zero, a4, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.FP FALL
      fsub.fd zero, a7, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x1d5, a2: 0x1d6, a3: 115, a5: 116, a6: 0x319, s0: 0x31a, x3: 4}
  - name: a floating sum before a condition
    tags: [numeric-profile]
    given: {a1: 0x800000000000037b, a3: -1, a4: 0x8000000000000344, a6: -1, a7: 0x8000000000000260}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.FP FALL
      fsub.fd zero, a4, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.FP FALL
      fsub.fd zero, a7, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x37b, a2: 0x37c, a3: 0x344, a5: 0x345, a6: 0x260, s0: 0x261, x3: 4}
  - name: a floating sum before a new target
    tags: [numeric-profile]
    given: {a1: 0x800000000000012e, a2: 0x14c, a4: -1, a5: 0x8000000000000339, a6: 0x198, s0: -1, s1: 0x8000000000000148, s2: 0x1e4}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fsub.fd zero, a1, ->a0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTART.FP FALL
      fsub.fd zero, a5, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTART.FP FALL
      fsub.fd zero, s1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x12e, a3: 0x12f, a4: 0x339, a7: 0x33a, s0: 0x148, s3: 0x149, x3: 4}
  - name: a floating quotient before J
    tags: [numeric-profile]
    given: {a1: 2, a2: 0x3ff0000000000000, a4: -1, a5: 0x86, a7: -1, s0: 0x3a1}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      j 32
      addi a0, 1, ->a3
      fdiv.fd a5, a2, ->a4
      addi x3, 1, ->x3
      j 30
      addi a4, 1, ->a6
      fdiv.fd s0, a2, ->a7
      (addi x3, 1, ->x3)*2
      j 28
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 2, a3: 3, a4: 0x86, a6: 0x87, a7: 0x3a1, s1: 0x3a2, x3: 4}
  - name: a floating quotient before JR
    tags: [numeric-profile]
    given: {a1: 62, a2: 0x3ff0000000000000, a3: 0x14c, a5: -1, a6: 0x29a, a7: 0x194, s1: -1, s2: 0xd5, s3: 0x1dc}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      jr a3, 0
      addi a0, 1, ->a4
      fdiv.fd a6, a2, ->a5
      addi x3, 1, ->x3
      jr a7, 0
      addi a5, 1, ->s0
      fdiv.fd s2, a2, ->s1
      (addi x3, 1, ->x3)*2
      jr s3, 0
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 62, a4: 63, a5: 0x29a, s0: 0x29b, s1: 0xd5, s4: 0xd6, x3: 4}
  - name: a floating quotient before a direct bundle
    tags: [numeric-profile]
    given: {a1: 107, a2: 0x3ff0000000000000, a4: -1, a5: 0x1a3, a7: -1, s0: 0x2bf}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      C.BSTOP
      C.BSTART DIRECT, 31
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      C.BSTOP
      C.BSTART DIRECT, 31
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 107, a3: 108, a4: 0x1a3, a6: 0x1a4, a7: 0x2bf, s1: 0x2c0, x3: 4}
  - name: a floating quotient before a condition
    tags: [numeric-profile]
    given: {a1: 0x389, a2: 0x3ff0000000000000, a4: -1, a5: 0xd3, a7: -1, s0: 0x20a}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTART.FP FALL
      fdiv.fd a5, a2, ->a4
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a6
      C.BSTART.FP FALL
      fdiv.fd s0, a2, ->a7
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a7, 1, ->s1
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x389, a3: 0x38a, a4: 0xd3, a6: 0xd4, a7: 0x20a, s1: 0x20b, x3: 4}
  - name: a floating quotient before a new target
    tags: [numeric-profile]
    given: {a1: 0x26b, a2: 0x3ff0000000000000, a3: 0x14c, a5: -1, a6: 0x11b, a7: 0x198, s1: -1, s2: 0x30a, s3: 0x1e4}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fdiv.fd a1, a2, ->a0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a3
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a4
      C.BSTART.FP FALL
      fdiv.fd a6, a2, ->a5
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a5, 1, ->s0
      C.BSTART.FP FALL
      fdiv.fd s2, a2, ->s1
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s3
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s1, 1, ->s4
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x26b, a4: 0x26c, a5: 0x11b, s0: 0x11c, s1: 0x30a, s4: 0x30b, x3: 4}
  - name: a conversion before J
    tags: [numeric-profile]
    given: {a1: 0x408c080000000000, a3: -1, a4: 0x406c400000000000, a6: -1, a7: 0x4089800000000000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      j 32
      addi a0, 1, ->a2
      fcvtz.fd2sd a4, ->a3
      addi x3, 1, ->x3
      j 30
      addi a3, 1, ->a5
      fcvtz.fd2sd a7, ->a6
      (addi x3, 1, ->x3)*2
      j 28
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 0x381, a2: 0x382, a3: 0xe2, a5: 0xe3, a6: 0x330, s0: 0x331, x3: 4}
  - name: a conversion before JR
    tags: [numeric-profile]
    given: {a1: 0x406e800000000000, a2: 0x14c, a4: -1, a5: 0x4088280000000000, a6: 0x194, s0: -1, s1: 0x4081f00000000000, s2: 0x1dc}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      fcvtz.fd2sd a5, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      fcvtz.fd2sd s1, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1e2, a0: 0xf4, a3: 0xf5, a4: 0x305, a7: 0x306, s0: 0x23e, s3: 0x23f, x3: 4}
  - name: a conversion before a direct bundle
    tags: [numeric-profile]
    given: {a1: 0x408ae00000000000, a3: -1, a4: 0x4062600000000000, a6: -1, a7: 0x4062400000000000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x35c, a2: 0x35d, a3: 0x93, a5: 0x94, a6: 0x92, s0: 0x93, x3: 4}
  - name: a conversion before a condition
    tags: [numeric-profile]
    given: {a1: 0x4081900000000000, a3: -1, a4: 0x4071800000000000, a6: -1, a7: 0x4081000000000000}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.FP FALL
      fcvtz.fd2sd a4, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.FP FALL
      fcvtz.fd2sd a7, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 0x232, a2: 0x233, a3: 0x118, a5: 0x119, a6: 0x220, s0: 0x221, x3: 4}
  - name: a conversion before a new target
    tags: [numeric-profile]
    given: {a1: 0x4046000000000000, a2: 0x14c, a4: -1, a5: 0x4087580000000000, a6: 0x198, s0: -1, s1: 0x408c980000000000, s2: 0x1e4}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.FP FALL
      fcvtz.fd2sd a1, ->a0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTART.FP FALL
      fcvtz.fd2sd a5, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTART.FP FALL
      fcvtz.fd2sd s1, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1ec, a0: 44, a3: 45, a4: 0x2eb, a7: 0x2ec, s0: 0x393, s3: 0x394, x3: 4}
  - name: a system register before J
    given: {a1: 0xad, a3: -1, a4: 0x306, a6: -1, a7: 0x3c0}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      j 32
      addi a0, 1, ->a2
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      addi x3, 1, ->x3
      j 30
      addi a3, 1, ->a5
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      (addi x3, 1, ->x3)*2
      j 28
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ee, a0: 0xad, a2: 0xae, a3: 0x306, a5: 0x307, a6: 0x3c0, s0: 0x3c1, x3: 4}
  - name: a system register before JR
    given: {a1: 0x224, a2: 0x150, a4: -1, a5: 0x1d8, a6: 0x19c, s0: -1, s1: 0xd8, s2: 0x1e8}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      jr a2, 0
      addi a0, 1, ->a3
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      addi x3, 1, ->x3
      jr a6, 0
      addi a4, 1, ->a7
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      (addi x3, 1, ->x3)*2
      jr s2, 0
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1ee, a0: 0x224, a3: 0x225, a4: 0x1d8, a7: 0x1d9, s0: 0xd8, s3: 0xd9, x3: 4}
  - name: a system register before a direct bundle
    given: {a1: 0x1d6, a3: -1, a4: 0x80, a6: -1, a7: 0x133}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      C.BSTART DIRECT, 31
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      C.BSTOP
      C.BSTART DIRECT, 31
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      C.BSTOP
      C.BSTART DIRECT, 31
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1f8, a0: 0x1d6, a2: 0x1d7, a3: 0x80, a5: 0x81, a6: 0x133, s0: 0x134, x3: 4}
  - name: a system register before a condition
    given: {a1: 0xf9, a3: -1, a4: 0x22a, a6: -1, a7: 0x3ac}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTART.SYS FALL
      ssrset a4, THREAD_PTR
      ssrget THREAD_PTR, ->a3
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTART.SYS FALL
      ssrset a7, THREAD_PTR
      ssrget THREAD_PTR, ->a6
      C.BSTOP
      C.BSTART COND, 31
      setc.ne x3, zero
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1f8, a0: 0xf9, a2: 0xfa, a3: 0x22a, a5: 0x22b, a6: 0x3ac, s0: 0x3ad, x3: 4}
  - name: a system register before a new target
    given: {a1: 0x265, a2: 0x150, a4: -1, a5: 0x315, a6: 0x1a0, s0: -1, s1: 0xcd, s2: 0x1f0}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTART.SYS FALL
      ssrset a1, THREAD_PTR
      ssrget THREAD_PTR, ->a0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a2
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a3
      C.BSTART.SYS FALL
      ssrset a5, THREAD_PTR
      ssrget THREAD_PTR, ->a4
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt a6
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a7
      C.BSTART.SYS FALL
      ssrset s1, THREAD_PTR
      ssrget THREAD_PTR, ->s0
      C.BSTOP
      C.BSTART DIRECT, 0
      c.setc.tgt s2
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi s0, 1, ->s3
      C.BSTOP
    expect: {tpc: 0x1f8, a0: 0x265, a3: 0x266, a4: 0x315, a7: 0x316, s0: 0xcd, s3: 0xce, x3: 4}
  - name: a frame restore before J
    given: {sp: 0x400, a2: -1, a4: -1, memory: {0x408: 71, 0x448: 71, 0x488: 1101, 0x4c8: 1101, 0x508: 8a, 0x548: 8a}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 64
      C.BSTART.STD FALL
      j 31
      addi a0, 1, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      j 29
      addi a2, 1, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      j 27
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1e6, sp: 0x4c0, a0: 0, a1: 1, a2: 0, a3: 1, a4: 0, a5: 1, x3: 4}
  - name: a frame restore before JR
    given: {sp: 0x400, a1: 0x14c, a3: -1, a4: 0x196, a6: -1, a7: 0x1e0, memory: {0x408: 7002, 0x448: 7002, 0x488: 3801, 0x4c8: 3801, 0x508: 3703, 0x548: 3703}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 64
      C.BSTART.STD FALL
      jr a1, 0
      addi a0, 1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      jr a4, 0
      addi a3, 1, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      jr a7, 0
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1e6, sp: 0x4c0, a0: 0, a2: 1, a3: 0, a5: 1, a6: 0, s0: 1, x3: 4}
  - name: a frame restore before a direct bundle
    given: {sp: 0x400, a2: -1, a4: -1, memory: {0x408: 4903, 0x448: 4903, 0x488: cf01, 0x4c8: cf01, 0x508: 9101, 0x548: 9101}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 64
      C.BSTART DIRECT, 32
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART DIRECT, 32
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 1, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART DIRECT, 32
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1ec, sp: 0x4c0, a0: 0, a1: 1, a2: 0, a3: 1, a4: 0, a5: 1, x3: 4}
  - name: a frame restore before a condition
    given: {sp: 0x400, a2: -1, a4: -1, memory: {0x408: 1f03, 0x448: 1f03, 0x488: 1f03, 0x4c8: 1f03, 0x508: b103, 0x548: b103}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 64
      C.BSTART COND, 32
      setc.ne x3, zero
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a1
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 64
      C.BSTART COND, 32
      setc.ne x3, zero
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a2, 1, ->a3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 64
      C.BSTART COND, 32
      setc.ne x3, zero
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a4, 1, ->a5
      C.BSTOP
    expect: {tpc: 0x1ec, sp: 0x4c0, a0: 0, a1: 1, a2: 0, a3: 1, a4: 0, a5: 1, x3: 4}
  - name: a frame restore before a new target
    given: {sp: 0x400, a1: 0x14c, a3: -1, a4: 0x198, a6: -1, a7: 0x1e4, memory: {0x408: c501, 0x448: c501, 0x488: e5, 0x4c8: e5, 0x508: cc03, 0x548: cc03}}
    run: |
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a0 ~ a0], sp!, 64
      C.BSTART DIRECT, 0
      c.setc.tgt a1
      C.BSTOP
      C.BSTART.STD FALL
      addi a0, 1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 64
      C.BSTART DIRECT, 0
      c.setc.tgt a4
      addi x3, 1, ->x3
      C.BSTOP
      C.BSTART.STD FALL
      addi a3, 1, ->a5
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 64
      C.BSTART DIRECT, 0
      c.setc.tgt a7
      (addi x3, 1, ->x3)*2
      C.BSTOP
      C.BSTART.STD FALL
      addi a6, 1, ->s0
      C.BSTOP
    expect: {tpc: 0x1ec, sp: 0x4c0, a0: 0, a2: 1, a3: 0, a5: 1, a6: 0, s0: 1, x3: 4}
- rule: A floating result arrives although its own bundle's condition is taken just after it
  tags: [numeric-profile]
  given: {a0: -1}
  cases:
  - name: a floating sum last in a conditional bundle
    given: {a1: 0x8000000000000183}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fsub.fd zero, a1, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a2; C.BSTOP
    expect: {tpc: 0x148, a0: 0x183, a2: 0x184}
  - name: a floating quotient last in a conditional bundle
    given: {a1: 0x241, a2: 0x3ff0000000000000}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fdiv.fd a1, a2, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a3; C.BSTOP
    expect: {tpc: 0x148, a0: 0x241, a3: 0x242}
  - name: a conversion last in a conditional bundle
    given: {a1: 0x408b280000000000}
    run: BSTART.FP COND, 32; setc.eq zero, zero; fcvtz.fd2sd a1, ->a0; C.BSTOP; C.BSTART.STD FALL; addi a0, 1, ->a2; C.BSTOP
    expect: {tpc: 0x148, a0: 0x365, a2: 0x366}
