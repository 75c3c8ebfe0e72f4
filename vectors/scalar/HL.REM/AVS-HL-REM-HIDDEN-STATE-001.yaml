id: AVS-HL-REM-HIDDEN-STATE-001
summary: HL.REM among system registers and a reservation
instruction: HL.REM
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: -91, s7: 0xb0143791506dad2a, x2: 0x77c2}
run: hl.rem s7, x2, ->a6, u
expect: {a6: 0xffffffffffffcdbe, u: [0xffff552831b61676]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd393504c9ca1ef0f, GLOBAL_PTR: 0xdcc13e3cd2b3e188}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe032fae47a87c8e8, ETEMP_ACR0: 0x65bd05afd21eec5f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
