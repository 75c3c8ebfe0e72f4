id: AVS-HL-CCATW-HIDDEN-STATE-001
summary: HL.CCATW among system registers and a reservation
instruction: HL.CCATW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xf207e29b9e71beb3, s2: 0x64aad945c20a56ff, s4: -91, s5: -91}
run: hl.ccatw s2, sp, 100, ->s5, s4
expect: {s4: 0, s5: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x64abd9fd243ab664, GLOBAL_PTR: 0x50febfd11287343f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x96e5baf7afa6eb65, ETEMP_ACR0: 0x648f56dce9d3b41d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
