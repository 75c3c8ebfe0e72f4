id: AVS-FLT-HIDDEN-STATE-001
summary: FLT among system registers and a reservation
instruction: FLT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: flt.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x900ec897f2a14685, GLOBAL_PTR: 0xa2569e4e099bfaa0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x942af7d5c901898a, ETEMP_ACR0: 0xc11a258b7f3f00fc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
