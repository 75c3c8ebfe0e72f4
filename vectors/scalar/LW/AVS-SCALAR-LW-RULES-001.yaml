id: AVS-SCALAR-LW-RULES-001
summary: "LW: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW
origin: avs fill, with the model's results
run: lw [a0, a1], ->a2
expect: {a2: 0xffffffffd16a81d1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: a101df0e}}
    expect: {a2: 0xedf01a1}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: 05f22b55}}
    expect: {a2: 0x552bf205}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x918, a1: 4, a2: -91, memory: {0x91c: d1816ad1}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x48b4079c1020cae0, GLOBAL_PTR: 0xbd89d1797f0dfc93}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4e3d0ad7cbfc08f, ETEMP_ACR0: 0xb3563f5b950f7647, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x480], memory: {0x900: 5534dc38}}
    run: lw [t#1, t#1], ->t
    expect: {t: [0x38dc3455, 0x480]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3d8], memory: {0x7b0: edfce799}}
    run: lw [t#4, t#4], ->t
    expect: {t: [0xffffffff99e7fced, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x370], memory: {0x6e0: ff910104}}
    run: lw [u#1, u#1], ->u
    expect: {u: [0x40191ff, 0x370]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3f0], memory: {0x7e0: 4fc6e2fa}}
    run: lw [u#4, u#4], ->u
    expect: {u: [0xfffffffffae2c64f, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x4a8, memory: {0x950: bd0a4b95}}
    run: lw [x3, x3], ->x3
    expect: {x3: 0xffffffff954b0abd}
