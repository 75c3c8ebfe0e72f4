id: AVS-HL-LWI-UPR-HIDDEN-STATE-001
summary: HL.LWI.UPR among system registers and a reservation
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x936], u: [28, 29, 30, 31], memory: {0x934: 97fdf146}}
run: hl.lwi.upr [t#4, -2], ->u, t
expect: {t: [0x934, 24, 25, 26], u: [0x46f1fd97, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2b8ec2745d89709c, GLOBAL_PTR: 0x28541b90d3bb6fb5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc6a8f2edfbee4cae, ETEMP_ACR0: 0x8d250b3fb647c800, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
