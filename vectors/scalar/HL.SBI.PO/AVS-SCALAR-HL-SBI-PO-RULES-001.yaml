id: AVS-SCALAR-HL-SBI-PO-RULES-001
summary: "HL.SBI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
run: hl.sbi.po a0, [a1, -1], ->a2
expect: {a2: 0x5b8, memory: {0x5b9: e7}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x3bdd4d70f946ff32, a1: 0xffff, memory_size: 131072, memory: {0xffff: 43}}
    run: hl.sbi.po a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0xffff: 32}}
  - name: down across 64 KiB
    given: {a0: 0xa9f811a7859b0810, a1: 0x30000, memory_size: 262144, memory: {0x30000: 6d}}
    expect: {a2: 0x2ffff, memory: {0x30000: 10}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd645d45fb2c401e7, a1: 0x5b9, a2: -91, memory: {0x5b9: 73}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x65de8973f843f170, GLOBAL_PTR: 0x42ff9baaec09b596}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xde8dc36768d3b943, ETEMP_ACR0: 0x3c3c15668ef13022, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8c8], memory: {0x8c8: fb}}
    run: "(hl.sbi.po t#1, [t#1, -3], ->t)*2"
    expect: {t: [0x8c2, 0x8c5, 0x8c8], memory: {0x8c5: c50000c8}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9ac], memory: {0x9ac: e5}}
    run: hl.sbi.po t#4, [t#4, 11], ->t
    expect: {t: [0x9b7, 24, 25, 26], memory: {0x9ac: ac}}
  - name: all from u#1
    given: {u: [0x9b9], memory: {0x9b9: 83}}
    run: "(hl.sbi.po u#1, [u#1, 6], ->u)*2"
    expect: {u: [0x9c5, 0x9bf, 0x9b9], memory: {0x9b9: b90000000000bf}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xafe], memory: {0xafe: 83}}
    run: hl.sbi.po u#4, [u#4, -3], ->u
    expect: {u: [0xafb, 28, 29, 30], memory: {0xafe: fe}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x48a, memory: {0x48a: 5b}}
    run: hl.sbi.po x3, [x3, 12], ->x3
    expect: {x3: 0x496, memory: {0x48a: 8a}}
