id: AVS-CASH-HIDDEN-STATE-001
summary: CASH among system registers and a reservation
instruction: CASH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x98c, ra: -91, s6: 0x33e8091cf928fdc8, u: [0x3da0f4a6d99609b7], memory: {0x98c: b709}}
run: cash [a2], u#1, s6, ->ra
expect: {ra: 0x9b7, memory: {0x98c: c8fd}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfa74564ea4f5d0ef, GLOBAL_PTR: 0x3667b0507c3f28c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x68609d9be18ae92e, ETEMP_ACR0: 0xdc5149df4a654b0f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
