id: AVS-FEXIT-HIDDEN-STATE-001
summary: FEXIT among system registers and a reservation
instruction: FEXIT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0xfffffffffffff240, memory: {0x7d8: fe00000000000000 ac00000000000000 8900000000000000 8fbc18347ab6a55c ee90a88ac9c2df42}}
run: FEXIT [s5 ~ s8], sp!, 0x15c0
expect: {sp: 0x800, s5: 0x42dfc2c98aa890ee, s6: 0x5ca5b67a3418bc8f, s7: 0x89, s8: 0xac}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2b0e50fc4d0e0be8, GLOBAL_PTR: 0x35dec4e22e7b3691}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x164c25315cab3c17, ETEMP_ACR0: 0x89d368fcf438832c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
