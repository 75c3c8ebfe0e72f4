id: AVS-HL-SWI-UPO-HIDDEN-STATE-001
summary: HL.SWI.UPO among system registers and a reservation
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xecf6db5a0d8f24d5], u: [28, 29, 30, 0xaec], memory: {0xaec: 95507e82}}
run: hl.swi.upo t#4, [u#4, -3], ->u
expect: {u: [0xae9, 28, 29, 30], memory: {0xaec: d5248f0d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb4b7e764ff95c1b, GLOBAL_PTR: 0xef489f0b24f0177}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x81c19bb10b552c1f, ETEMP_ACR0: 0xa4e8925870186b73, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
