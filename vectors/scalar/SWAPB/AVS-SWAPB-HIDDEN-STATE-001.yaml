id: AVS-SWAPB-HIDDEN-STATE-001
summary: SWAPB among system registers and a reservation
instruction: SWAPB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7a6], u: [28, 29, 30, 0xf49dd7c7a609468d], memory: {0x7a6: 94}}
run: swapb.aqrl [t#4], u#4, ->u
expect: {u: [0x94, 28, 29, 30], memory: {0x7a6: 8d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbc2e104946d67429, GLOBAL_PTR: 0xf42980cbe85c3a1d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7a05b5cba72c84b5, ETEMP_ACR0: 0xa1fa74c499d1fb6b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
