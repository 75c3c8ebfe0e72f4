id: AVS-SCALAR-HL-SHIP-U-RULES-001
summary: "HL.SHIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
run: hl.ship.u a0, a1, [a2, 12]
expect: {memory: {0xae0: 28bb9f35}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x5a7e97df3be8690c, a1: 0x56a538d31832681, a2: 0xfffe, memory_size: 131072, memory: {0x10000: f5fcf3b8}}
    run: hl.ship.u a0, a1, [a2, 2]
    expect: {memory: {0x10000: 0c698126}}
  - name: down across 64 KiB
    given: {a0: 0x9a923883f8d8674, a1: 0x2efe75497fe63f7, a2: 0x30000, memory_size: 262144, memory: {0x2fffe: 7febaf34}}
    run: hl.ship.u a0, a1, [a2, -2]
    expect: {memory: {0x2fffe: 7486f763}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x87e32b372e3abb28, a1: 0xf21da40e7db5359f, a2: 0xad4, memory: {0xae0: fd7433fb}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd3c98f35e53b5734, GLOBAL_PTR: 0xb0db957fcaed546c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xea05cb4b085e40a6, ETEMP_ACR0: 0x39e26cd7725a781c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x59b], memory: {0x58e: 171715be}}
    run: hl.ship.u t#1, t#1, [t#1, -13]
    expect: {memory: {0x58e: 9b059b05}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x675], memory: {0x678: 2f24e56c}}
    run: hl.ship.u t#4, t#4, [t#4, 3]
    expect: {memory: {0x678: 75067506}}
  - name: all from u#1
    given: {u: [0xad5], memory: {0xade: 7f07e31b}}
    run: hl.ship.u u#1, u#1, [u#1, 9]
    expect: {memory: {0xade: d50ad50a}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x751], memory: {0x744: 2fa2c7ea}}
    run: hl.ship.u u#4, u#4, [u#4, -13]
    expect: {memory: {0x744: 51075107}}
