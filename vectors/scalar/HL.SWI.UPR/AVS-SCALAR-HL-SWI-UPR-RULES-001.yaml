id: AVS-SCALAR-HL-SWI-UPR-RULES-001
summary: "HL.SWI.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
run: hl.swi.upr a0, [a1, 14], ->a2
expect: {a2: 0xa9c, memory: {0xa9c: c4c07da1}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x473a773d9e2e0f8, a1: 0xfffc, memory_size: 131072, memory: {0x10000: 73d048f0}}
    run: hl.swi.upr a0, [a1, 4], ->a2
    expect: {a2: 0x10000, memory: {0x10000: f8e0e2d9}}
  - name: down across 64 KiB
    given: {a0: 0xcaabbbd050b6724a, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 898f97c2}}
    run: hl.swi.upr a0, [a1, -4], ->a2
    expect: {a2: 0x2fffc, memory: {0x2fffc: 4a72b650}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1c4673b4a17dc0c4, a1: 0xa8e, a2: -91, memory: {0xa9c: 2dde6385}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf013ddc0cd982278, GLOBAL_PTR: 0xe755a76fb9070332}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc021c703c13bc016, ETEMP_ACR0: 0x5af786cf56b803ae, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x672], memory: {0x670: 7b696f39}}
    run: hl.swi.upr t#1, [t#1, -2], ->t
    expect: {t: [0x670, 0x672], memory: {0x670: 72060000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x71d], memory: {0x710: 4fd806e4}}
    run: hl.swi.upr t#4, [t#4, -13], ->t
    expect: {t: [0x710, 24, 25, 26], memory: {0x710: 1d070000}}
  - name: all from u#1
    given: {u: [0x582], memory: {0x590: c5bdd6ec}}
    run: hl.swi.upr u#1, [u#1, 14], ->u
    expect: {u: [0x590, 0x582], memory: {0x590: 82050000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x973], memory: {0x964: e96830f2}}
    run: hl.swi.upr u#4, [u#4, -15], ->u
    expect: {u: [0x964, 28, 29, 30], memory: {0x964: 73090000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x8cd, memory: {0x8d8: 95d4b324}}
    run: hl.swi.upr x3, [x3, 11], ->x3
    expect: {x3: 0x8d8, memory: {0x8d8: cd080000}}
