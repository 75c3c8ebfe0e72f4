id: AVS-HL-REMW-HIDDEN-STATE-001
summary: HL.REMW among system registers and a reservation
instruction: HL.REMW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: -91, s3: -91, s8: 0x4bb189e21f27a85, t: [24, 0x7ecf]}
run: hl.remw s8, t#2, ->a6, s3
expect: {a6: 0x208d, s3: 0x4488}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd4df5400bbd8cc73, GLOBAL_PTR: 0x174b1d4d57fb9aa7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb5d335025e836d32, ETEMP_ACR0: 0x1accd8e6b27ba60e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
