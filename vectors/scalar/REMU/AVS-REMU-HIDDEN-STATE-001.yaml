id: AVS-REMU-HIDDEN-STATE-001
summary: REMU among system registers and a reservation
instruction: REMU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0x6de9, a5: 0x23ed67ec55e837c7}
run: remu a5, sp, ->u
expect: {u: [0x2820]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x56170ca5db336872, GLOBAL_PTR: 0xa48cd4a8a5f31911}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5879011edfe7c374, ETEMP_ACR0: 0x2ebaac50add54064, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
