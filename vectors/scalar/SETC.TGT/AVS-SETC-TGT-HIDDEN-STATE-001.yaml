id: AVS-SETC-TGT-HIDDEN-STATE-001
summary: SETC.TGT among system registers and a reservation
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: 0xb5c}
run: BSTART DIRECT, 8; setc.tgt s1; BSTOP
expect: {tpc: 0xb5c}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x206026db69dabe35, GLOBAL_PTR: 0xef30efad893a0d21}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb5d2d066587680a0, ETEMP_ACR0: 0x2b83143fdf26ab6d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
