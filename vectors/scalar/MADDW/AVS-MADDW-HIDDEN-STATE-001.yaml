id: AVS-MADDW-HIDDEN-STATE-001
summary: MADDW among system registers and a reservation
instruction: MADDW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0xc06529b300000000, a1: 0xbe483ccf00000000, a2: 0xb3554db700000000, a3: -91}
run: maddw a0, a1, a2, ->a3
expect: {a3: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdb0f45d1324cb494, GLOBAL_PTR: 0xfdf46f04795e008d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7caf190dfc92feb0, ETEMP_ACR0: 0xf901d261c8a96b77, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
