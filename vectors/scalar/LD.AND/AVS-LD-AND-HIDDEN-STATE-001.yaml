id: AVS-LD-AND-HIDDEN-STATE-001
summary: LD.AND among system registers and a reservation
instruction: LD.AND
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x55b69250ba7354a0, a3: -91, a7: 0x8a0, memory: {0x8a0: c18c596197972a51}}
run: ld.and.aqf [a7], a1, ->a3
expect: {a3: 0x512a979761598cc1, memory: {0x8a0: 80045120109222}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda4672c197369f4e, GLOBAL_PTR: 0xe7f0b9528360ed45}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfe33c298fe2c139f, ETEMP_ACR0: 0x58f63d281b88cafd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
