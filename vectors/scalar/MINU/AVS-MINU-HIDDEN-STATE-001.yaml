id: AVS-MINU-HIDDEN-STATE-001
summary: MINU among system registers and a reservation
instruction: MINU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa19a3db93fc26a4e], u: [28, 29, 30, 0xd335da193ea56e64]}
run: minu t#4, u#4, ->u
expect: {u: [0xa19a3db93fc26a4e, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb2f957ec29410b0e, GLOBAL_PTR: 0x51452487f15c5369}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdafc96e14eace4ff, ETEMP_ACR0: 0xda082a105d647273, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
