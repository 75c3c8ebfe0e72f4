id: PTO-AVS-SCALAR-C-SETC-TGT-REL-001
summary: "C.SETC.TGT: routing, every code, missing entries"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
run: BSTART DIRECT, 64; c.setc.tgt sp; BSTOP
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x36d7ea440465b21b}
    run: |
      BSTART DIRECT, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.tgt t#4
      BSTOP
    expect: {tpc: 0x36d7ea440465b21c, t: [24, 25, 26, 0x36d7ea440465b21c], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x8f590418f9016365}
    run: |
      BSTART DIRECT, 64
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.tgt u#4
      BSTOP
    expect: {tpc: 0x8f590418f9016366, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8f590418f9016366]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x9e3167cd4267e8b4}
    expect: {tpc: 0x9e3167cd4267e8b4}
  - name: turn 1
    given: {a0: 0x48a7692d5209aa58}
    run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
    expect: {tpc: 0x48a7692d5209aa58}
  - name: turn 2
    given: {a1: 0x73fec5a6b26bb326}
    run: BSTART DIRECT, 64; c.setc.tgt a1; BSTOP
    expect: {tpc: 0x73fec5a6b26bb326}
  - name: turn 3
    given: {a2: 0xd2e06f38186f6b0c}
    run: BSTART DIRECT, 64; c.setc.tgt a2; BSTOP
    expect: {tpc: 0xd2e06f38186f6b0c}
  - name: turn 4
    given: {a3: 0xb35fac6158e527a2}
    run: BSTART DIRECT, 64; c.setc.tgt a3; BSTOP
    expect: {tpc: 0xb35fac6158e527a2}
  - name: turn 5
    given: {a4: 0x9c4969521b94f22c}
    run: BSTART DIRECT, 64; c.setc.tgt a4; BSTOP
    expect: {tpc: 0x9c4969521b94f22c}
  - name: turn 6
    given: {a5: 0x622bb3ce259bef60}
    run: BSTART DIRECT, 64; c.setc.tgt a5; BSTOP
    expect: {tpc: 0x622bb3ce259bef60}
  - name: turn 7
    given: {a6: 0x551976197fdecf92}
    run: BSTART DIRECT, 64; c.setc.tgt a6; BSTOP
    expect: {tpc: 0x551976197fdecf92}
  - name: turn 8
    given: {a7: 0x2745884d28baa338}
    run: BSTART DIRECT, 64; c.setc.tgt a7; BSTOP
    expect: {tpc: 0x2745884d28baa338}
  - name: turn 9
    given: {ra: 0xb3d2c0493e5fca9a}
    run: BSTART DIRECT, 64; c.setc.tgt ra; BSTOP
    expect: {tpc: 0xb3d2c0493e5fca9a}
  - name: turn 10
    given: {s0: 0x29d5ceaece3441f4}
    run: BSTART DIRECT, 64; c.setc.tgt s0; BSTOP
    expect: {tpc: 0x29d5ceaece3441f4}
  - name: turn 11
    given: {s1: 0xab4f0f321f4f8ca6}
    run: BSTART DIRECT, 64; c.setc.tgt s1; BSTOP
    expect: {tpc: 0xab4f0f321f4f8ca6}
  - name: turn 12
    given: {s2: 0x95f605b4c06b5ef4}
    run: BSTART DIRECT, 64; c.setc.tgt s2; BSTOP
    expect: {tpc: 0x95f605b4c06b5ef4}
  - name: turn 13
    given: {s3: 0x18ec35c940dc6118}
    run: BSTART DIRECT, 64; c.setc.tgt s3; BSTOP
    expect: {tpc: 0x18ec35c940dc6118}
  - name: turn 14
    given: {s4: 0xc62d5532f32f16d0}
    run: BSTART DIRECT, 64; c.setc.tgt s4; BSTOP
    expect: {tpc: 0xc62d5532f32f16d0}
  - name: turn 15
    given: {s5: 0x4148b4f307f4035e}
    run: BSTART DIRECT, 64; c.setc.tgt s5; BSTOP
    expect: {tpc: 0x4148b4f307f4035e}
  - name: turn 16
    given: {s6: 0x882a973664e3e344}
    run: BSTART DIRECT, 64; c.setc.tgt s6; BSTOP
    expect: {tpc: 0x882a973664e3e344}
  - name: turn 17
    given: {s7: 0x4e859701b659fd7a}
    run: BSTART DIRECT, 64; c.setc.tgt s7; BSTOP
    expect: {tpc: 0x4e859701b659fd7a}
  - name: turn 18
    given: {s8: 0x80523ac5bdd15952}
    run: BSTART DIRECT, 64; c.setc.tgt s8; BSTOP
    expect: {tpc: 0x80523ac5bdd15952}
  - name: turn 19
    given: {x0: 0xd5327c194bde5f78}
    run: BSTART DIRECT, 64; c.setc.tgt x0; BSTOP
    expect: {tpc: 0xd5327c194bde5f78}
  - name: turn 20
    given: {x1: 0x87e711eb078e700c}
    run: BSTART DIRECT, 64; c.setc.tgt x1; BSTOP
    expect: {tpc: 0x87e711eb078e700c}
  - name: turn 21
    given: {x2: 0x2e66e3095029ff24}
    run: BSTART DIRECT, 64; c.setc.tgt x2; BSTOP
    expect: {tpc: 0x2e66e3095029ff24}
  - name: turn 22
    given: {x3: 0x4c8c801a7eedec8e}
    run: BSTART DIRECT, 64; c.setc.tgt x3; BSTOP
    expect: {tpc: 0x4c8c801a7eedec8e}
  - name: turn 23
    given: {sp: 0x3bb3faad85ad249c}
    expect: {tpc: 0x3bb3faad85ad249c}
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xd6f216df57814a93}
    run: BSTART DIRECT, 64; addi x3, 1, ->t; c.setc.tgt t#1; BSTOP
    expect: {tpc: 0xd6f216df57814a94, t: [0xd6f216df57814a94]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x1924a61d73c21483}
    run: BSTART DIRECT, 64; addi x3, 1, ->t; addi zero, 24, ->t; c.setc.tgt t#2; BSTOP
    expect: {tpc: 0x1924a61d73c21484, t: [24, 0x1924a61d73c21484]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x496437ef8d72aa0b}
    run: BSTART DIRECT, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt t#3; BSTOP
    expect: {tpc: 0x496437ef8d72aa0c, t: [24, 25, 0x496437ef8d72aa0c]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x31c990fb40f8e055}
    run: BSTART DIRECT, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt t#4; BSTOP
    expect: {tpc: 0x31c990fb40f8e056, t: [24, 25, 26, 0x31c990fb40f8e056]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0x85a6a34ccce49851}
    run: BSTART DIRECT, 64; addi x3, 1, ->u; c.setc.tgt u#1; BSTOP
    expect: {tpc: 0x85a6a34ccce49852, u: [0x85a6a34ccce49852]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0xd634706c7f4290df}
    run: BSTART DIRECT, 64; addi x3, 1, ->u; addi zero, 28, ->u; c.setc.tgt u#2; BSTOP
    expect: {tpc: 0xd634706c7f4290e0, u: [28, 0xd634706c7f4290e0]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x93c276792d9d69b5}
    run: BSTART DIRECT, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.tgt u#3; BSTOP
    expect: {tpc: 0x93c276792d9d69b6, u: [28, 29, 0x93c276792d9d69b6]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x2af1fc9696fa00c5}
    run: BSTART DIRECT, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.tgt u#4; BSTOP
    expect: {tpc: 0x2af1fc9696fa00c6, u: [28, 29, 30, 0x2af1fc9696fa00c6]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x155719c6eddef0d4}
  cases:
  - name: SrcL is t#1
    run: BSTART DIRECT, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.tgt t#1
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART DIRECT, 64; addi zero, 24, ->t; c.setc.tgt t#2
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART DIRECT, 64; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt t#3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART DIRECT, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt t#4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART DIRECT, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt u#1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART DIRECT, 64; addi zero, 28, ->u; c.setc.tgt u#2
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART DIRECT, 64; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.tgt u#3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART DIRECT, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.tgt u#4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
