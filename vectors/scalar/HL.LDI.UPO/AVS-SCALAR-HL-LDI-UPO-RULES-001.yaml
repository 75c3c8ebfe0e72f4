id: AVS-SCALAR-HL-LDI-UPO-RULES-001
summary: "HL.LDI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
run: hl.ldi.upo [a0, 2], ->a1, a2
expect: {a1: 0x466e1024f3da59bf, a2: 0x9ea}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff8: 3b735b7e80af805b}}
    run: hl.ldi.upo [a0, 8], ->a1, a2
    expect: {a1: 0x5b80af807e5b733b, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 130b1113d81f80a0}}
    run: hl.ldi.upo [a0, -8], ->a1, a2
    expect: {a1: 0xa0801fd813110b13, a2: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9e8, a1: -91, a2: -91, memory: {0x9e8: bf59daf324106e46}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2efeb29b5306a096, GLOBAL_PTR: 0x228163872944f494}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfd12cec388c3ee70, ETEMP_ACR0: 0x30e9016093cd1204, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7b0], memory: {0x7b0: 59ca4f1a208156e7}}
    run: hl.ldi.upo [t#1, 14], ->t, t
    expect: {t: [0x7be, 0xe75681201a4fca59, 0x7b0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x668], memory: {0x668: 19f0b1fccc8ea4e1}}
    run: hl.ldi.upo [t#4, 3], ->t, t
    expect: {t: [0x66b, 0xe1a48eccfcb1f019, 24, 25]}
  - name: all from u#1
    given: {u: [0x748], memory: {0x748: db961f4117c26640}}
    run: hl.ldi.upo [u#1, 9], ->u, u
    expect: {u: [0x751, 0x4066c217411f96db, 0x748]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x628], memory: {0x628: 9dc6d116bfa43e42}}
    run: hl.ldi.upo [u#4, 8], ->u, u
    expect: {u: [0x630, 0x423ea4bf16d1c69d, 28, 29]}
