id: AVS-SCALAR-LW-SMIN-RULES-001
summary: "LW.SMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.SMIN
origin: avs fill, with the model's results
run: lw.smin.aq [a0], a1, ->a2
expect: {a2: 0x76eab27b, memory: {0x460: c3c34e56}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x6a43bb54, memory_size: 131072, memory: {0x10000: 7a42866b}}
    run: lw.smin.rlf [a0], a1, ->a2
    expect: {a2: 0x6b86427a, memory: {0x10000: 54bb436a}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x46108cd6, memory_size: 262144, memory: {0x2fffc: a0c9a570}}
    run: lw.smin.aqf [a0], a1, ->a2
    expect: {a2: 0x70a5c9a0, memory: {0x2fffc: d68c1046}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x460, a1: 0x564ec3c3, a2: -91, memory: {0x460: 7bb2ea76}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c85afff5ecd83e8, GLOBAL_PTR: 0x45d5055ecda49cb9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x276a9fb923d7bd8f, ETEMP_ACR0: 0xeae5e9837304ec1c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9e8], memory: {0x9e8: 5bc48f5d}}
    run: lw.smin.aqf [t#1], t#1, ->t
    expect: {t: [0x5d8fc45b, 0x9e8], memory: {0x9e8: e8090000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x820], memory: {0x820: 27f1917f}}
    run: lw.smin.aqrlf [t#4], t#4, ->t
    expect: {t: [0x7f91f127, 24, 25, 26], memory: {0x820: 20080000}}
  - name: all from u#1
    given: {u: [0x900], memory: {0x900: 27213260}}
    run: lw.smin.aqrl [u#1], u#1, ->u
    expect: {u: [0x60322127, 0x900], memory: {0x900: 00090000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x53c], memory: {0x53c: 4b0b335b}}
    run: lw.smin.aqf [u#4], u#4, ->u
    expect: {u: [0x5b330b4b, 28, 29, 30], memory: {0x53c: 3c050000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x808, memory: {0x808: 96374e6e}}
    run: lw.smin.aqf [x3], x3, ->x3
    expect: {x3: 0x6e4e3796, memory: {0x808: 08080000}}
