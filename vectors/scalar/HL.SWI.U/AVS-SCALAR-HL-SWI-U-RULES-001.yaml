id: AVS-SCALAR-HL-SWI-U-RULES-001
summary: "HL.SWI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI.U
origin: avs fill, with the model's results
run: hl.swi.u a0, [a1, 9]
expect: {memory: {0x70c: bdf3c08e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x69c0ac11d1a9977, a1: 0xfffc, memory_size: 131072, memory: {0x10000: 4993e853}}
    run: hl.swi.u a0, [a1, 4]
    expect: {memory: {0x10000: 77991a1d}}
  - name: down across 64 KiB
    given: {a0: 0x9cad1b8cdcb9ca67, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 79761096}}
    run: hl.swi.u a0, [a1, -4]
    expect: {memory: {0x2fffc: 67cab9dc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3e4e29f18ec0f3bd, a1: 0x703, memory: {0x70c: 0bfdf0da}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd87e8204017eb143, GLOBAL_PTR: 0xce879ba38ce1e465}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x29329b90e9c91dce, ETEMP_ACR0: 0xc21218613ee3694, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x55e], memory: {0x554: 8d33d81c}}
    run: hl.swi.u t#1, [t#1, -10]
    expect: {memory: {0x554: 5e050000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa15], memory: {0xa08: 6d2efe60}}
    run: hl.swi.u t#4, [t#4, -13]
    expect: {memory: {0xa08: 150a0000}}
  - name: all from u#1
    given: {u: [0x627], memory: {0x624: 2dd6d3bd}}
    run: hl.swi.u u#1, [u#1, -3]
    expect: {memory: {0x624: 27060000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa53], memory: {0xa5c: 370221f3}}
    run: hl.swi.u u#4, [u#4, 9]
    expect: {memory: {0xa5c: 530a0000}}
