id: AVS-MIN-HIDDEN-STATE-001
summary: MIN among system registers and a reservation
instruction: MIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xaafc8034792a15e], u: [28, 29, 30, 0x4bf67908daa6107a]}
run: min t#4, u#4, ->u
expect: {u: [0xaafc8034792a15e, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf091b342561e8f89, GLOBAL_PTR: 0x26467f5645469388}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb28cc4fd51239019, ETEMP_ACR0: 0xc87959fa4c93a42d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
