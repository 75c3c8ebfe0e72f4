id: AVS-LHU-PCR-HIDDEN-STATE-001
summary: LHU.PCR among system registers and a reservation
instruction: LHU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5e4: 7770}}
run: lhu.pcr [0x139], ->u
expect: {u: [0x7077, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9c4e9a42f7f9819, GLOBAL_PTR: 0x1690a62238909f1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc14a3e6434f36c20, ETEMP_ACR0: 0x32974fa95ab64f68, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
