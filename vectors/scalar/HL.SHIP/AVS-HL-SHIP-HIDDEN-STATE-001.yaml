id: AVS-HL-SHIP-HIDDEN-STATE-001
summary: HL.SHIP among system registers and a reservation
instruction: HL.SHIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x9aa, 26, 0xf6b7a652be8b1109], u: [28, 29, 30, 0xdd76a656f14be138], memory: {0x9b6: 8b52edba}}
run: hl.ship t#4, u#4, [t#2, 6]
expect: {memory: {0x9b6: 091138e1}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbffbc17f34ff13f4, GLOBAL_PTR: 0x801ae30f7b2f80a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x97e825b8cf19d8cc, ETEMP_ACR0: 0xc804f023c25c955f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
