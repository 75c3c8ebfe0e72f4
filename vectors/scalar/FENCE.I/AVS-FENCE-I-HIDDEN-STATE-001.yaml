id: AVS-FENCE-I-HIDDEN-STATE-001
summary: FENCE.I among system registers and a reservation
instruction: FENCE.I
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdef333d6755fa604, GLOBAL_PTR: 0x1942451f44555767}}
  run: BSTART.SYS FALL; fence.i
  expect: {reservation: none}
- name: the trap registers
  given: {a0: 0x400, a2: 0x9ff90c1fc7322532, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7cc6159076486a5e, ETEMP_ACR0: 0x810a5d7fd3795f70, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  run: BSTART.SYS FALL; lr.d [a0], ->a1; fence.i; sc.d a2, [a0], ->a3
  expect: {a3: 1}
