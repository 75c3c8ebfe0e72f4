id: AVS-SCALAR-HL-LHI-UPO-RULES-001
summary: "HL.LHI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
run: hl.lhi.upo [a0, 10], ->a1, a2
expect: {a1: 0x1007, a2: 0xaae}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0xfffe: 31bb}}
    run: hl.lhi.upo [a0, 2], ->a1, a2
    expect: {a1: 0xffffffffffffbb31, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 1104}}
    run: hl.lhi.upo [a0, -2], ->a1, a2
    expect: {a1: 0x411, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaa4, a1: -91, a2: -91, memory: {0xaa4: 0710}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x64f51e985f42e0b4, GLOBAL_PTR: 0x36410356b01b24f9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3b2c26abef90b670, ETEMP_ACR0: 0xe85eb9d750477a8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x89a], memory: {0x89a: 133c}}
    run: hl.lhi.upo [t#1, -15], ->t, t
    expect: {t: [0x88b, 0x3c13, 0x89a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x77e], memory: {0x77e: b743}}
    run: hl.lhi.upo [t#4, -1], ->t, t
    expect: {t: [0x77d, 0x43b7, 24, 25]}
  - name: all from u#1
    given: {u: [0x554], memory: {0x554: c18a}}
    run: "(hl.lhi.upo [u#1, -4], ->u, u)*2"
    expect: {u: [0x54c, 0, 0x550, 0xffffffffffff8ac1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x510], memory: {0x510: a3a5}}
    run: hl.lhi.upo [u#4, 12], ->u, u
    expect: {u: [0x51c, 0xffffffffffffa5a3, 28, 29]}
