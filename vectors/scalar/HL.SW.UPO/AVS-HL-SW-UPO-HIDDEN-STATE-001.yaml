id: AVS-HL-SW-UPO-HIDDEN-STATE-001
summary: HL.SW.UPO among system registers and a reservation
instruction: HL.SW.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 9, 0xd4eb95642f8e11d4], u: [28, 29, 30, 0x6cc], memory: {0x6cc: 4d054bb4}}
run: hl.sw.upo t#4, [u#4, t#3], ->u
expect: {u: [0x6d5, 28, 29, 30], memory: {0x6cc: d4118e2f}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1cadbad39bb12013, GLOBAL_PTR: 0x5b04fbccd932e46e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9cb790bfedb66f53, ETEMP_ACR0: 0x31cf18c9fb441f4b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
