id: AVS-CMP-ORI-HIDDEN-STATE-001
summary: CMP.ORI among system registers and a reservation
instruction: CMP.ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: cmp.ori a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbd4693f0ff21005e, GLOBAL_PTR: 0xdd20bef86d315e68}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfebf9d67289507e5, ETEMP_ACR0: 0x475a5928294926b9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
